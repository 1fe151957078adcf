#include "app/commands/commands.h"

namespace adit::commands {

std::span<const Command> all() {
    using enum logging::Detail;
    static const std::vector<Command> kCommands{
        {"mine", mine, "The default. It prints a status table every 10 seconds.", {}, All},
        {"bench", bench, "Measure each device against Practice."},
        {"tune", tune, "Find and keep each device's fastest settings."},
        {"solve", solve, "Find the nonces of a file of SHA-256d blocks. OUT defaults to standard output.", "IN [OUT]",
         All},
        {"hash", hash,
         "Hash each header on standard input. A line is a header in hex or, for Blocknet, a header and a nonce."},
        {"devices", devices, "List the devices."},
        {"selftest", selftest, "Check the devices against known answers."}};
    return kCommands;
}

QStringList names() {
    QStringList names;
    std::ranges::transform(all(), std::back_inserter(names), &Command::name);
    return names;
}

} // namespace adit::commands
