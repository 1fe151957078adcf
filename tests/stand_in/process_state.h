#pragma once

#include "tests/stand_in/machine.h"

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string_view>

namespace adit::stand_in {

// What the driver knows of the process that loaded it. Thread-safe.
class ProcessState {
public:
    static ProcessState& get();

    Result init();
    // What any call for this card fails with, if anything; then the script's fault for this kind of call.
    Result admit(Card* card, std::optional<Call> call = {});

    // Device memory is the host's, at the same address. Of a large block only the start is real.
    void* allocate(Card& card, std::size_t bytes);
    void free(void* address);
    [[nodiscard]] bool holds(const Card& card, const void* address, std::size_t bytes);

    // Takes the script's time, unless a compile of the same has ended before.
    void compile(std::string_view ptx, u32 registerCap);

private:
    struct Allocation {
        Card* card;
        std::size_t bytes;
    };

    ProcessState();
    void followLife();

    std::mutex mutex_;
    u64 life_ = machine().life;
    std::optional<Result> initResult_;
    std::map<const Card*, Result> stickyErrors_;
    std::map<const char*, Allocation> allocations_;
    std::set<std::pair<std::size_t, u32>> compiled_;
};

} // namespace adit::stand_in
