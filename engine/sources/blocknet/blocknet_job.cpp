#include "engine/sources/blocknet/blocknet_job.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/pow/argon2id/argon2id.h"
#include "engine/sources/json_fields.h"
#include "engine/sources/rewards.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace adit {
namespace {

// No pool or node is known to name its algorithm yet, so this looks under every likely key.
std::optional<bool> saysForked(const QJsonObject& fields) {
    static const QRegularExpression kBlake2b(R"(\A(pow.?)?blake2b(.?512)?(.?v1)?\z)");
    for (const char* key : {"pow_algorithm", "pow_algo", "pow", "algorithm", "algo"}) {
        const QString name = fields[key].toString().trimmed().toLower();
        if (name.contains(kBlake2b) || name.contains("argon2")) {
            return !name.contains("argon2");
        }
        if (!name.isEmpty()) {
            throw InputError(Text::tr("the job is for \"%1\", which this version lacks").arg(printable(name, 40)));
        }
    }
    return std::nullopt;
}

} // namespace

BlocknetJob::BlocknetJob(QByteArray headerBase) : header_(std::move(headerBase)) {
    if (header_.size() < kOldHeaderBytes || header_.size() > kMaxBlocknetHeaderBytes) {
        throw InputError(Text::tr("%1 is missing or malformed").arg("header_base"));
    }
    height_ = qFromLittleEndian<u64>(header_.constData() + 4);
}

BlocknetJob::BlocknetJob(const QJsonObject& fields, const QJsonValue& height, BlocknetNetwork network,
                         const SourceSetup& setup)
    : BlocknetJob(json::hex(fields["header_base"], "header_base")) {
    target = json::target(fields["target"], "target");
    height_ = json::isAbsent(height) ? height_ : json::whole(height, "height");

    std::optional<bool> forked =
        setup.forcedPow != nullptr ? setup.forcedPow != &argon2id::algorithm() : saysForked(fields);
    if (!forked && header_.size() > kOldHeaderBytes) {
        forked = true;
    }
    // Testnet forks at a height of its own, which is not published.
    if (!forked && network == BlocknetNetwork::Main && height_ >= faraday::kHeight) {
        forked = guess_ = setup.quirks->fork.forked;
    }
    algorithm = forked == true ? &faraday::algorithm(network) : &argon2id::algorithm();
    if (forked != true) {
        reward = blocknet::rewardAt(height_);
    }
}

QString BlocknetJob::parentHash() const {
    return toHex(header_.mid(4 + 8, 32));
}

NonceSpace ownNonces() {
    return {QRandomGenerator::system()->generate64() >> 2, 1ULL << 62};
}

NextGuess guessAgain(Quirks::ForkGuess& guess) {
    if (guess.changed && !guess.confirmed) {
        return {false, Text::tr("Both BLAKE2b and Argon2id were refused as wrong, so Adit stops before it is banned. "
                                "Look for an update.")};
    }
    guess = {.forked = !guess.forked, .confirmed = false, .changed = true};
    return {true,
            guess.forked
                ? Text::tr("Argon2id was refused as wrong, so the fork seems to have come. Adit tries BLAKE2b.")
                : Text::tr("The height says that the chain has forked, but BLAKE2b was refused as wrong. The fork "
                           "seems to be late, so Adit goes back to Argon2id. The option --pow settles it.")};
}

} // namespace adit
