#include "engine/sources/blocknet/blocknet_job.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/sources/json_fields.h"

namespace adit {

BlocknetJob::BlocknetJob(QByteArray headerBase, u64 height, BlocknetNetwork network) : header_(std::move(headerBase)) {
    constexpr qsizetype kLeastHeaderBytes = 92;
    if (header_.size() < kLeastHeaderBytes || header_.size() > kMaxHeaderBytes) {
        throw InputError(Text::tr("%1 is missing or malformed").arg("header_base"));
    }
    algorithm = &faraday::algorithmAt(height, network);
}

BlocknetJob::BlocknetJob(const QJsonObject& fields, u64 height, BlocknetNetwork network)
    : BlocknetJob(json::hex(fields["header_base"], "header_base"), height, network) {
    target = json::target(fields["target"], "target");
}

} // namespace adit
