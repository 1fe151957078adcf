#include "engine/pow/argon2id/vector_fill.h"

#include "engine/pow/argon2id/vector_compress.h"

namespace adit::argon2id {
namespace {

constexpr u32 kLines = 16;

// A tile is a cache line.
enum class Cache { Second = 2, First = 3 };
template <Cache Level> ADIT_INLINE void prefetch(const Block& block, u32 line) {
    __builtin_prefetch(&block[line * kTileWords], 0, static_cast<int>(Level));
}

class Filler {
public:
    ADIT_INLINE explicit Filler(const Team& team) : team_(team) {
        for (u32 i = 0; i < team.lateCount; ++i) {
            picked_[i] = pick(*team.late[i], team.late[i]->latest[0]);
        }
    }

    // Every block but the last fetches one reference for later: first the late hashes', then the early one's.
    ADIT_INLINE void round() {
        const u32 pace = team_.earlyPace();
        const u32 lateCount = team_.lateCount;
        const u32 nextRound = pace == 0 ? 0 : team_.early->next + pace;
        const auto upcoming = [&](u32 step) ADIT_INLINE_LAMBDA {
            return step + 1 < lateCount ? picked_[step + 1] : earlyReference(nextRound + step + 1 - lateCount);
        };
        for (u32 i = 0; i < pace; ++i) {
            advanceAndFetch(*team_.early, *earlyReference(team_.early->next), *upcoming(i));
        }
        for (u32 i = 0; i + 1 < lateCount; ++i) {
            Cursor& late = *team_.late[i];
            advanceAndFetch(late, *picked_[i], *upcoming(pace + i));
            picked_[i] = pick(late, late.latest[0]);
        }
        if (lateCount != 0) {
            advanceLast();
        } else if (nextRound % (kTouchAhead / 2) == 0) {
            touchEarlyReferences();
        }
    }

private:
    static constexpr u32 kTouchAhead = 16;

    [[nodiscard]] ADIT_INLINE const Block* earlyReference(u32 index) const {
        return &team_.memory[team_.references[index < team_.half ? index : 0] + team_.early->shifts[0]];
    }

    [[nodiscard]] ADIT_INLINE Block* at(const Cursor& cursor, u32 index) const {
        return &team_.memory[index + cursor.shifts[index < team_.half ? 0 : 1]];
    }

    [[nodiscard]] ADIT_INLINE const Block* pick(const Cursor& cursor, u64 firstWord) const {
        return at(cursor, referenceOf<PlainOps>(cursor.next, static_cast<u32>(firstWord)));
    }

    template <class Tick, class FirstWord>
    ADIT_INLINE void advance(Cursor& cursor, const Block& reference, Tick tick, FirstWord onFirstWord) const {
        auto* const target = reinterpret_cast<Vector64*>(at(cursor, cursor.next++));
        compress(cursor.latest, reference, tick, [&](u32 i, Vector64 value) ADIT_INLINE_LAMBDA {
            if (i == 0) {
                onFirstWord(value[0]);
            }
            VectorOps::stream(target + i, value);
        });
    }

    // A line at a time, or they would take every slot that the core has for cache misses.
    [[gnu::noinline]] void advanceAndFetch(Cursor& cursor, const Block& reference, const Block& upcoming) const {
        advance(
            cursor, reference, [&](u32 line) ADIT_INLINE_LAMBDA { prefetch<Cache::Second>(upcoming, line); },
            [](u64) ADIT_INLINE_LAMBDA {});
    }

    // The first touch of a block holds the core up while its address is translated, which in a virtual machine or
    // without huge pages takes as long as a compression. Touches made together share that wait.
    ADIT_INLINE void advanceLast() {
        const u32 last = team_.lateCount - 1;
        Cursor& cursor = *team_.late[last];
        advance(
            cursor, *picked_[last], [](u32) ADIT_INLINE_LAMBDA {},
            [&](u64 firstWord) ADIT_INLINE_LAMBDA {
                picked_[last] = pick(cursor, firstWord);
                for (u32 i = 0; i <= last; ++i) {
                    prefetch<Cache::First>(*picked_[i], 0);
                }
                if (team_.early != nullptr) {
                    touchEarlyReferences();
                }
                ADIT_UNROLL
                for (u32 line = 1; line < kLines; ++line) {
                    prefetch<Cache::First>(*picked_[0], line);
                }
            });
    }

    ADIT_INLINE void touchEarlyReferences() {
        for (touched_ = touched_ == 0 ? team_.early->next : touched_; touched_ < team_.early->next + kTouchAhead;
             ++touched_) {
            prefetch<Cache::Second>(*earlyReference(touched_), 0);
        }
    }

    Team team_;
    Array<const Block*, kMaxDepth> picked_{}; // each late hash's next reference
    u32 touched_ = 0;
};

} // namespace

template <InstructionSet Set> void fill(const Team& team, u32 rounds) {
    Filler filler(team);
    for (u32 round = 0; round < rounds; ++round) {
        filler.round();
    }
    VectorOps::finishStreaming();
}

template <InstructionSet Set> void compressAlone(Block& block) {
    compress(
        block, Block{}, [](u32) ADIT_INLINE_LAMBDA {}, [](u32, Vector64) ADIT_INLINE_LAMBDA {});
}

template void fill<kThisSet>(const Team&, u32);
template void compressAlone<kThisSet>(Block&);

} // namespace adit::argon2id
