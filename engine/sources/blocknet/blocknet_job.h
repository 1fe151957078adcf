#pragma once

#include "engine/jobs/job.h"
#include "engine/pow/blake2b/faraday.h"
#include "engine/sources/pool.h"

#include <QJsonObject>

namespace adit {

class BlocknetJob : public Job {
public:
    // The length before the Faraday fork.
    static constexpr qsizetype kOldHeaderBytes = 92;

    // These throw an InputError. The first leaves the algorithm to the caller.
    explicit BlocknetJob(QByteArray headerBase);
    // From a pool's job or a node's template, which both have "header_base" and "target". The header's own height
    // serves if `height` is absent.
    BlocknetJob(const QJsonObject& fields, const QJsonValue& height, BlocknetNetwork network, const SourceSetup& setup);

    [[nodiscard]] QByteArray header(u64 /*roll*/) const override { return header_; }
    // Its height and parent: the same for all jobs until the next block.
    [[nodiscard]] QByteArray placeInChain() const { return header_.mid(4, 8 + 32); }
    [[nodiscard]] QString parentHash() const;
    [[nodiscard]] u64 height() const { return height_; }
    // Whether its algorithm rests on the height alone, and so on Quirks::fork.
    [[nodiscard]] bool isGuess() const { return guess_.has_value(); }
    // Whether it is a guess that the pool or node has since shown to be wrong.
    [[nodiscard]] bool isWrongGuess(const Quirks& quirks) const { return guess_ && *guess_ != quirks.fork.forked; }

private:
    QByteArray header_;
    u64 height_ = 0;
    std::optional<bool> guess_; // that the chain has forked
};

// For miners that may get the same header: a range from a random start, below 2^63.
NonceSpace ownNonces();

// What to do after a share of a guess was refused as wrong.
struct NextGuess {
    bool possible; // or both algorithms have been refused
    QString explanation;
};
NextGuess guessAgain(Quirks::ForkGuess& guess);

} // namespace adit
