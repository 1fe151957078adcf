#include "engine/sources/block_file/block_file.h"

#include "engine/base/bytes.h"
#include "engine/base/error.h"
#include "engine/base/numbers.h"
#include "engine/base/text.h"
#include "engine/pow/bitcoin/header.h"

#include <QFile>
#include <QTextStream>

namespace adit::block_file {
namespace {

class Values {
public:
    explicit Values(QIODevice& input) : stream_(&input) {}

    // The next line that is not blank.
    std::optional<QString> next() {
        constexpr qsizetype kMaxLineLength = 1000;
        QString line;
        while (stream_.readLineInto(&line, kMaxLineLength)) {
            ++lineNumber_;
            if (line.size() == kMaxLineLength) {
                throw InputError(Text::tr("the line is longer than %1 characters").arg(kMaxLineLength - 1));
            }
            if (line = std::move(line).trimmed(); !line.isEmpty()) {
                return line;
            }
        }
        return std::nullopt;
    }

    QString require(const QString& what) {
        std::optional<QString> value = next();
        if (!value) {
            ++lineNumber_;
            throw InputError(Text::tr("the file ends where %1 should be").arg(what));
        }
        return std::move(*value);
    }

    u64 count(const QString& what, u64 least, u64 most) {
        return parseWholeNumber(require(what), what, {static_cast<double>(least), static_cast<double>(most)});
    }
    u32 number(const QString& what) { return qFromBigEndian<u32>(parseHex(require(what), what, 4).constData()); }
    QByteArray hash(const QString& what) { return reversed(parseHex(require(what), what, 32)); }

    [[nodiscard]] u64 lineNumber() const { return lineNumber_; }

private:
    QTextStream stream_;
    u64 lineNumber_ = 0;
};

Block readBlock(Values& values) {
    bitcoin::Header header;
    header.version = values.number(Text::tr("the version"));
    header.previous = values.hash(Text::tr("the previous hash"));
    header.time = values.number(Text::tr("the time"));
    header.bits = values.number(Text::tr("the bits"));
    const Uint256 target = targetFromBits(header.bits);

    const u64 count = values.count(Text::tr("the number of transactions"), 1, kMaxTransactions);
    const QString what = Text::tr("a transaction id");
    const QByteArray coinbase = values.hash(what);
    std::vector<QByteArray> others;
    while (others.size() + 1 < count) {
        others.push_back(values.hash(what));
    }
    header.merkleRoot = bitcoin::merkleRoot(coinbase, bitcoin::merkleBranch(std::move(others)));
    return {header.serialized(), target};
}

} // namespace

std::vector<Block> read(QIODevice& input, const std::stop_token& stop) {
    Values values(input);
    try {
        const u64 count = values.count(Text::tr("the number of blocks"), 0, kMaxBlocks);
        std::vector<Block> blocks;
        while (blocks.size() < count && !stop.stop_requested()) {
            blocks.push_back(readBlock(values));
        }
        if (!stop.stop_requested() && values.next()) {
            throw InputError(Text::tr("there is more than the %1 blocks that the first line announces").arg(count));
        }
        return blocks;
    } catch (const InputError& error) {
        throw InputError(Text::tr("line %1: %2").arg(values.lineNumber()).arg(messageOf(error)));
    }
}

std::vector<Block> readPath(const QString& path, const std::stop_token& stop) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(Text::tr("Cannot read %1: %2").arg(path, file.errorString()));
    }
    try {
        return read(file, stop);
    } catch (const InputError& error) {
        throw InputError(path + ", " + messageOf(error));
    }
}

QString nonceText(std::optional<u32> nonce) {
    return nonce ? toHex(littleEndian(*nonce)) : "none";
}

QByteArray write(const std::vector<std::optional<u32>>& nonces) {
    QByteArray text = QByteArray::number(nonces.size()) + '\n';
    for (const std::optional<u32>& nonce : nonces) {
        text += nonceText(nonce).toLatin1() + '\n';
    }
    return text;
}

} // namespace adit::block_file
