#include "engine/sources/solo/outbox.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/log.h"
#include "engine/base/text.h"

#include <QDir>

namespace adit {
namespace {

QFileInfoList blockFilesOf(const QString& chain) {
    return QDir(dataPath("blocks/" + chain)).entryInfoList({"*-*.block"}, QDir::Files);
}

} // namespace

QString FoundBlock::path() const {
    return dataPath(QString("blocks/%1/%2-%3.block").arg(chain, QString::number(height), hash));
}

void outbox::keep(const FoundBlock& block) {
    try {
        writeFile(block.path(), block.content);
    } catch (const Error& error) {
        log::whole(Text::tr("%1. Adit keeps the block in memory. To submit it later, put this text into that file: %2")
                       .arg(messageOf(error), QString::fromUtf8(block.content)));
    }
}

bool outbox::ensureKept(const FoundBlock& block) {
    try {
        if (!QFile::exists(block.path())) {
            writeFile(block.path(), block.content);
        }
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::vector<FoundBlock> outbox::waiting(const QString& chain) {
    constexpr qint64 kMaxFileBytes = 128 << 20;
    std::vector<FoundBlock> blocks;
    for (const QFileInfo& file : blockFilesOf(chain)) {
        try {
            // A person may have put it there, by way of an editor.
            const QByteArray content =
                QTextStream(readFile(file.filePath(), kMaxFileBytes)).readAll().trimmed().toUtf8();
            const FoundBlock& block =
                blocks.emplace_back(FoundBlock{chain, file.baseName().section('-', 0, 0).toULongLong(),
                                               file.baseName().section('-', 1).toLower(), content});
            QFile::rename(file.filePath(), block.path());
        } catch (const Error& error) {
            log::error(messageOf(error));
        }
    }
    return blocks;
}

bool outbox::holdsAny(const QString& chainPrefix) {
    return std::ranges::any_of(QDir(dataPath("blocks")).entryList({chainPrefix + '*'}, QDir::Dirs),
                               [](const QString& chain) { return !blockFilesOf(chain).isEmpty(); });
}

void outbox::remove(const FoundBlock& block) {
    QFile::remove(block.path());
}

void outbox::markRejected(const FoundBlock& block) {
    const QString rejected = block.path() + ".rejected";
    if (!QFile::rename(block.path(), rejected) && QFile::exists(rejected)) {
        remove(block);
    }
}

} // namespace adit
