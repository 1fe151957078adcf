#include "engine/pow/argon2id/rules.h"

#include "engine/pow/argon2id/vector_fill.h"

#include <sodium/crypto_generichash_blake2b.h>

#include <algorithm>
#include <bit>
#include <initializer_list>

namespace adit::argon2id {
namespace {

static_assert(std::endian::native == std::endian::little, "Numbers are hashed as they lie in memory");

constexpr u32 kTagBytes = 32;
constexpr u32 kVersion = 0x13;
constexpr u32 kTypeId = 2;

template <class T> std::span<const u8> viewOf(const T& value) {
    return {reinterpret_cast<const u8*>(&value), sizeof value};
}

template <std::size_t Size> std::array<u8, Size> blake2bOf(std::initializer_list<std::span<const u8>> parts) {
    crypto_generichash_blake2b_state state;
    crypto_generichash_blake2b_init(&state, nullptr, 0, Size);
    for (const std::span<const u8> part : parts) {
        crypto_generichash_blake2b_update(&state, part.data(), part.size());
    }
    std::array<u8, Size> digest{};
    crypto_generichash_blake2b_final(&state, digest.data(), Size);
    return digest;
}

// RFC 9106's variable-length hash: half of each digest in a chain, and the whole of the last.
Block expandedSeed(std::span<const u8> seed, u32 index) {
    std::array<u8, kBlockBytes> bytes{};
    auto link = blake2bOf<64>({viewOf(kBlockBytes), seed, viewOf(std::array{index, 0U})});
    for (u32 offset = 0; offset + link.size() <= bytes.size(); offset += 32) {
        std::ranges::copy(link, bytes.begin() + offset);
        link = blake2bOf<64>({link});
    }
    return std::bit_cast<Block>(bytes);
}

} // namespace

Array<Block, 2> firstBlocks(u32 blocks, std::span<const u8> header, u64 nonce) {
    const std::array<u32, 7> parameters{1, kTagBytes, blocks, 1, kVersion, kTypeId, sizeof nonce};
    const std::array<u32, 2> noSecretOrData{};
    const auto seed = blake2bOf<64>(
        {viewOf(parameters), viewOf(nonce), viewOf(static_cast<u32>(header.size())), header, viewOf(noSecretOrData)});
    return {expandedSeed(seed, 0), expandedSeed(seed, 1)};
}

std::array<u8, 32> tagOf(const Block& lastBlock) {
    return blake2bOf<kTagBytes>({viewOf(kTagBytes), viewOf(lastBlock)});
}

std::vector<u32> firstHalfReferences(u32 blocks) {
    const auto compress =
        forInstructionSet(supportedInstructionSets().back(), []<InstructionSet Set> { return &compressAlone<Set>; });
    const u32 sliceBlocks = blocks / 4;
    std::vector<u32> references(blocks / 2);
    Block randoms{};
    for (u32 index = 0; index < references.size(); ++index) {
        const u32 inSlice = index % sliceBlocks;
        if (inSlice % kBlockWords == 0) {
            const std::array<u64, 7> position{0, 0, index / sliceBlocks, blocks, 1, kTypeId, inSlice / kBlockWords + 1};
            randoms = {};
            for (u32 word = 0; word < position.size(); ++word) {
                randoms[cpuPosition(word)] = position.at(word);
            }
            compress(randoms);
            compress(randoms);
        }
        if (index >= 2) {
            const auto random = static_cast<u32>(randoms[cpuPosition(inSlice % kBlockWords)]);
            references[index] = referenceOf<PlainOps>(index, random);
        }
    }
    return references;
}

} // namespace adit::argon2id
