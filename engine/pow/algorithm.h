#pragma once

#include "engine/pow/family.h"
#include "engine/pow/instruction_set.h"
#include "engine/pow/portable.h"
#include "engine/pow/scan.h"
#include "engine/pow/search_kind.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <span>
#include <vector>

namespace adit {

// Throughout, a "header" leaves out the nonce. A "digest" starts with the 32 bytes, most significant first, that are
// compared with the target.
struct KnownAnswer {
    QByteArray header;
    u64 nonce = 0;
    QByteArray digest;
};

// An algorithm that tries each nonce by itself, in constant memory.
struct Sweep {
    // The one that decides shares.
    std::function<QByteArray(const QByteArray& header, u64 nonce)> digest{};
    // What the kernel and the vector code read in place of the header. `versions` is empty unless they are rolled.
    std::function<QByteArray(const QByteArray& header, std::span<const u32> versions)> prepare{};
    std::function<ScanFunction(InstructionSet)> scanner{};
    // Whether a sound device may report this leading word although the digest has another.
    std::function<bool(const QByteArray& header, u64 nonce, u32 leading)> mayReport{};
};

struct Genesis {
    QString network;
    QString hash;
};

struct Algorithm {
    QString name;
    QString coin;
    QString ticker;
    const Family* family = &Family::kBitcoin;
    const SearchKind* kind = &SearchKind::sweep();
    QString kernel; // in cuda/kernels
    KnownAnswer knownAnswer;
    // Of a modest graphics card and of one CPU thread, for first guesses only.
    double typicalGpuRate = 0;
    double typicalCpuRate = 0;

    // One or the other: a sweep, or Argon2id lanes of this many 1 KiB blocks.
    Sweep sweep{};
    u32 laneBlocks = 0;

    double usefulFraction = 1;   // of the nonces tried, those that could have been shares
    bool overlapsHashes = false; // whether its kernel has that variant
    u32 rollableVersionBits = 0;
    // Throws an InputError if this header is not for this algorithm.
    std::function<void(const QByteArray& header)> vet{};
    // The chains that solo mining accepts.
    std::vector<Genesis> chains{};

    [[nodiscard]] double guessGpuRate(u64 memoryBytes) const;
    // The length that a kernel for this header is compiled for.
    [[nodiscard]] qsizetype kernelHeaderBytes(const QByteArray& header) const;
    // One that a kernel compiled for this length can find.
    [[nodiscard]] KnownAnswer knownAnswerFor(qsizetype headerBytes) const;

    // Calls the function for its kind of search. A device makes its choice of code with this.
    template <class ForSweep, class ForLanes> [[nodiscard]] auto visit(ForSweep forSweep, ForLanes forLanes) const {
        return kind == &SearchKind::sweep() ? forSweep() : forLanes();
    }
};

// Those that a user can name, the default first.
std::span<const Algorithm* const> algorithms();
// Ignores case. Throws an InputError that lists the names.
const Algorithm& algorithmNamed(const QString& name);

} // namespace adit
