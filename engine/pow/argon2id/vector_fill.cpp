#include "engine/pow/argon2id/vector_fill.h"

#include "engine/pow/argon2id/vector_compress.h"

namespace adit::argon2id {
namespace {

// A tile is a cache line.
enum class Cache { Second = 2, First = 3 };
template <Cache Level> ADIT_INLINE void prefetch(const Block& block, u32 line) {
    __builtin_prefetch(&block[line * kTileWords], 0, static_cast<int>(Level));
}

ADIT_INLINE Block* blockAt(const Team& team, const Cursor& cursor, u32 slot) {
    return &team.memory[slot + cursor.shifts[slot / kPageBlocks]];
}

ADIT_INLINE void prefetchWhole(const Block& block) {
    ADIT_UNROLL
    for (u32 line = 0; line < kBlockWords / kTileWords; ++line) {
        prefetch<Cache::First>(block, line);
    }
}

// The first touch of a block holds the core up while its address is translated, which in a virtual machine or without
// huge pages takes as long as a compression. So the first half's references are touched this far ahead, several at
// once.
constexpr u32 kTouchAhead = 16;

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
                    prefetchWhole(*reference);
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
    [[nodiscard]] ADIT_INLINE Block* at(const Cursor& cursor, u32 index) const { return blockAt(team_, cursor, index); }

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

// One hash that leaves blocks out, and rebuilds them where they are referred to.
class RebuildingFiller {
public:
    ADIT_INLINE RebuildingFiller(const Team& team, Cursor& cursor) : team_(team), cursor_(cursor) {}

    ADIT_INLINE void runEarly(u32 blocks) {
        const auto referenceIn = [&](u32 index)
                                     ADIT_INLINE_LAMBDA { return team_.references[index < team_.half ? index : 0]; };
        for (const u32 end = cursor_.next + blocks; cursor_.next < end; ++cursor_.next) {
            const u32 index = cursor_.next;
            __builtin_prefetch(&team_.placements[referenceIn(index + 2 * kTouchAhead)]);
            for (u32 ahead = kTouchAhead / 2; index % (kTouchAhead / 2) == 0 && ahead < kTouchAhead; ++ahead) {
                const Sources later = sourcesOf(referenceIn(index + ahead));
                prefetch<Cache::Second>(*later.base, 0);
                prefetch<Cache::Second>(*later.firstStep, 0);
                prefetch<Cache::Second>(*later.lastStep, 0);
            }
            const Sources upcoming = sourcesOf(referenceIn(index + 2));
            const Placement own = team_.placements[index];
            auto* const target = reinterpret_cast<Vector64*>(own.steps() == 0 ? at(own.base()) : nullptr);
            compress(
                cursor_.latest, blockFrom(sourcesOf(referenceIn(index))),
                [&](u32 line) ADIT_INLINE_LAMBDA {
                    prefetch<Cache::Second>(*upcoming.base, line);
                    prefetch<Cache::Second>(*upcoming.firstStep, line);
                    prefetch<Cache::Second>(*upcoming.lastStep, line);
                },
                [&](u32 i, Vector64 value) ADIT_INLINE_LAMBDA {
                    if (target != nullptr) {
                        VectorOps::stream(target + i, value);
                    }
                });
        }
    }

    ADIT_INLINE void runLate(u32 blocks) {
        const auto pick = [&](u64 firstWord) ADIT_INLINE_LAMBDA {
            return sourcesOf(referenceOf<PlainOps>(cursor_.next, static_cast<u32>(firstWord)));
        };
        Sources reference = pick(cursor_.latest[0]);
        for (u32 done = 0; done < blocks; ++done) {
            auto* const target = reinterpret_cast<Vector64*>(at(cursor_.next++ - team_.leftOut));
            compress(
                cursor_.latest, blockFrom(reference), [](u32) ADIT_INLINE_LAMBDA {},
                [&](u32 i, Vector64 value) ADIT_INLINE_LAMBDA {
                    if (i == 0) {
                        reference = pick(value[0]);
                        prefetch<Cache::First>(*reference.firstStep, 0);
                        prefetch<Cache::First>(*reference.lastStep, 0);
                        prefetchWhole(*reference.base);
                    }
                    VectorOps::stream(target + i, value);
                });
        }
    }

private:
    // The stored blocks that make up one block. Steps that it does not take repeat the last one that it does.
    struct Sources {
        const Block* base;
        const Block* firstStep;
        const Block* lastStep;
        u32 steps;
    };

    [[nodiscard]] ADIT_INLINE Block* at(u32 slot) const { return blockAt(team_, cursor_, slot); }

    [[nodiscard]] ADIT_INLINE Sources sourcesOf(u32 index) const {
        if (index >= team_.half) {
            const Block* const stored = at(index - team_.leftOut);
            return {stored, stored, stored, 0};
        }
        const Placement placement = team_.placements[index];
        const u32 last = placement.steps() > 0 ? placement.lastStep() : placement.base();
        return {at(placement.base()), at(placement.steps() > 1 ? placement.firstStep() : last), at(last),
                placement.steps()};
    }

    ADIT_INLINE const Block& blockFrom(const Sources& sources) {
        if (sources.steps == 0) {
            return *sources.base;
        }
        prefetchWhole(*sources.firstStep);
        auto* const copy = reinterpret_cast<Vector64*>(&rebuilt_);
        ADIT_UNROLL
        for (u32 i = 0; i < kBlockWords / kLanes; ++i) {
            copy[i] = reinterpret_cast<const Vector64*>(sources.base)[i];
        }
        ADIT_NO_UNROLL
        for (u32 step = 0; step < sources.steps; ++step) {
            compress(
                rebuilt_, step == 0 ? *sources.firstStep : *sources.lastStep,
                [&](u32 line) ADIT_INLINE_LAMBDA { prefetch<Cache::First>(*sources.lastStep, line); },
                [](u32, Vector64) ADIT_INLINE_LAMBDA {});
        }
        return rebuilt_;
    }

    Team team_;
    Cursor& cursor_;
    Block rebuilt_{};
};

} // namespace

template <InstructionSet Set> void fill(const Team& team, u32 rounds) {
    if (team.leftOut != 0 && team.early != nullptr) {
        RebuildingFiller(team, *team.early).runEarly(rounds);
    } else if (team.leftOut != 0) {
        RebuildingFiller(team, *team.late[0]).runLate(rounds);
    } else if (team.early == nullptr && team.lateCount == 1) {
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
