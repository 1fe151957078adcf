#pragma once

#include "engine/pow/target.h"

#include <QIODevice>

#include <optional>
#include <stop_token>
#include <vector>

namespace adit::block_file {

constexpr u64 kMaxBlocks = 100'000;
constexpr u64 kMaxTransactions = 1'000'000; // in one block

struct Block {
    QByteArray header;
    Uint256 target{};
};

// Holds one block's transactions at a time. Throws an InputError with the line and the cause. A stop ends it early.
std::vector<Block> read(QIODevice& input, const std::stop_token& stop = {});
std::vector<Block> readPath(const QString& path, const std::stop_token& stop = {});

// The nonce's bytes as they stand in the header, or "none".
QString nonceText(std::optional<u32> nonce);
QByteArray write(const std::vector<std::optional<u32>>& nonces);

} // namespace adit::block_file
