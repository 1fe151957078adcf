#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/pow/argon2id/argon2id.h"
#include "engine/pow/blake2b/faraday.h"
#include "engine/pow/qhash/qhash.h"
#include "engine/pow/sha256d/sha256d.h"

#include <QStringList>

#include <array>

namespace adit {

std::span<const Algorithm* const> algorithms() {
    static const std::array kAll{
        &qhash::algorithm(),
        &argon2id::algorithm(),
        &faraday::algorithm(),
        &sha256d::algorithm(),
    };
    return kAll;
}

const Algorithm& algorithmNamed(const QString& name) {
    // HiveOS, and pools that follow it, leave the "d" out.
    const QString wanted = cleanPasted(name).toLower() == "sha256" ? "sha256d" : cleanPasted(name);
    QStringList names;
    for (const Algorithm* algorithm : algorithms()) {
        if (algorithm->name.compare(wanted, Qt::CaseInsensitive) == 0) {
            return *algorithm;
        }
        names << algorithm->name;
    }
    throw InputError(Text::tr("Unknown algorithm \"%1\"; choose one of %2").arg(printable(name), names.join(", ")));
}

} // namespace adit
