#include "engine/sources/node/outbox.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/log.h"

#include <QDir>

namespace adit {

QString Outbox::pathOf(const FoundBlock& block) const {
    return folder_ + QString("/%1-%2.block").arg(block.height).arg(block.hash);
}

void Outbox::keep(const FoundBlock& block) const {
    try {
        writeFile(pathOf(block), block.bytes.toHex());
    } catch (const Error& error) {
        log::error(messageOf(error));
    }
}

std::vector<FoundBlock> Outbox::waiting() const {
    constexpr qint64 kMaxFileBytes = 128 << 20;
    std::vector<FoundBlock> blocks;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*-*.block"}, QDir::Files)) {
        try {
            blocks.push_back({file.baseName().section('-', 0, 0).toULongLong(), file.baseName().section('-', 1),
                              QByteArray::fromHex(readFile(file.filePath(), kMaxFileBytes))});
        } catch (const Error& error) {
            log::error(messageOf(error));
        }
    }
    return blocks;
}

void Outbox::remove(const FoundBlock& block) const {
    QFile::remove(pathOf(block));
}

void Outbox::markRejected(const FoundBlock& block) const {
    QFile::rename(pathOf(block), pathOf(block) + ".rejected");
}

} // namespace adit
