#include "engine/pow/argon2id/vector_fill.h"

#include "engine/pow/argon2id/vector_compress.h"

namespace adit::argon2id {
namespace {

// A tile is a cache line.
enum class Cache { Second = 2, First = 3 };
template <Cache Level> ADIT_INLINE void prefetch(const Block& block, u32 line) {
    __builtin_prefetch(&block[line * kTileWords], 0, static_cast<int>(Level));
}

class Filler {
public:
    ADIT_INLINE explicit Filler(const Team& team) : team_(team) {}

    // Nothing else can run while its reference comes, so all of that is asked for as soon as it is known.
    ADIT_INLINE void runAlone(Cursor& late, u32 blocks) const {
        const Block* reference = pick(late, late.latest[0]);
        for (u32 done = 0; done < blocks; ++done) {
            advance(
                late, *reference, [](u32) ADIT_INLINE_LAMBDA {},
                [&](u64 firstWord) ADIT_INLINE_LAMBDA {
                    reference = pick(late, firstWord);
                    ADIT_UNROLL
                    for (u32 line = 0; line < kBlockWords / kTileWords; ++line) {
                        prefetch<Cache::First>(*reference, line);
                    }
                });
        }
    }

    // The early hash has the first turns of a round. Each turn fetches the reference of a later one.
    ADIT_INLINE void runInTurns(u32 rounds) {
        const u32 pace = team_.earlyPace();
        const u32 turns = pace + team_.lateCount;
        const u32 lead = turns == 2 ? 1 : 2;
        for (u32 i = 0; i < team_.lateCount; ++i) {
            picked_[i] = pick(*team_.late[i], team_.late[i]->latest[0]);
        }
        touched_ = pace == 0 ? 0 : team_.early->next;
        for (u32 round = 0; round < rounds; ++round) {
            const u32 firstEarly = pace == 0 ? 0 : team_.early->next;
            const auto referenceIn = [&](u32 turn) ADIT_INLINE_LAMBDA {
                if (turn >= turns) {
                    return pace == 0 ? picked_[turn - turns] : earlyReference(firstEarly + turn - team_.lateCount);
                }
                return turn < pace ? earlyReference(firstEarly + turn) : picked_[turn - pace];
            };
            if (team_.lateCount != 0 || round % (kTouchAhead / 2) == 0) {
                touchReferences();
            }
            for (u32 turn = 0; turn < turns; ++turn) {
                Cursor& cursor = turn < pace ? *team_.early : *team_.late[turn - pace];
                const Block& upcoming = *referenceIn(turn + lead);
                // A line at a time, or they would take every slot that the core has for cache misses.
                advance(
                    cursor, *referenceIn(turn),
                    [&](u32 line) ADIT_INLINE_LAMBDA { prefetch<Cache::Second>(upcoming, line); },
                    [](u64) ADIT_INLINE_LAMBDA {});
                if (turn >= pace) {
                    picked_[turn - pace] = pick(cursor, cursor.latest[0]);
                }
            }
        }
    }

private:
    static constexpr u32 kTouchAhead = 16;

    [[nodiscard]] ADIT_INLINE Block* at(const Cursor& cursor, u32 index) const {
        return &team_.memory[index + cursor.shifts[index < team_.half ? 0 : 1]];
    }

    [[nodiscard]] ADIT_INLINE const Block* earlyReference(u32 index) const {
        return at(*team_.early, index < team_.half ? team_.references[index] : 0);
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

    // The first touch of a block holds the core up while its address is translated, which in a virtual machine or
    // without huge pages takes as long as a compression. Touches made together share that wait.
    ADIT_INLINE void touchReferences() {
        for (u32 i = 0; i < team_.lateCount; ++i) {
            prefetch<Cache::Second>(*picked_[i], 0);
        }
        for (; team_.early != nullptr && touched_ < team_.early->next + kTouchAhead; ++touched_) {
            prefetch<Cache::Second>(*earlyReference(touched_), 0);
        }
    }

    Team team_;
    Array<const Block*, kMaxDepth> picked_{}; // each late hash's next reference
    u32 touched_ = 0;                         // the early hash's references, up to this block's
};

} // namespace

template <InstructionSet Set> void fill(const Team& team, u32 rounds) {
    if (team.early == nullptr && team.lateCount == 1) {
        Filler(team).runAlone(*team.late[0], rounds);
    } else {
        Filler(team).runInTurns(rounds);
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
