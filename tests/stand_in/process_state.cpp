#include "tests/stand_in/process_state.h"

#include <thread>

namespace adit::stand_in {
namespace {

constexpr std::size_t kMostRealBytes = 16 << 20;
constexpr std::align_val_t kAlignment{256};

Result scripted(Fault& fault) {
    if (fault.times <= 0 || fault.passed++ < fault.spacing) {
        return Result::Success;
    }
    fault.passed = 0;
    --fault.times;
    return fault.error;
}

} // namespace

ProcessState& ProcessState::get() {
    // Never destroyed, since a thread that hangs in the driver may outlive main().
    static ProcessState& instance = *new ProcessState;
    return instance;
}

// What an earlier process held went with it.
ProcessState::ProcessState() {
    for (Card& card : machine().cards) {
        card.contexts = 0;
        card.allocatedBytes = 0;
    }
}

void ProcessState::followLife() {
    if (life_ != machine().life) {
        life_ = machine().life;
        initResult_.reset();
        stickyErrors_.clear();
        compiled_.clear();
    }
}

Result ProcessState::init() {
    waitWhile(machine().initHangs);
    const std::scoped_lock lock(mutex_);
    followLife();
    if (!initResult_) {
        initResult_ = machine().cardCount == 0 ? Result::NoDevice : machine().initResult.load();
    }
    return *initResult_;
}

Result ProcessState::admit(Card* card, std::optional<Call> call) {
    const std::scoped_lock lock(mutex_);
    followLife();
    if (initResult_.value_or(Result::Success) != Result::Success) {
        return Result::NotInitialised;
    }
    if (card == nullptr) {
        return Result::InvalidContext;
    }
    const auto sticky = machine().stickyErrorsSpread ? stickyErrors_.begin() : stickyErrors_.find(card);
    if (sticky != stickyErrors_.end()) {
        return sticky->second;
    }
    const Result result = call ? scripted(card->faults.at(static_cast<std::size_t>(*call))) : Result::Success;
    card->faultsGiven += result != Result::Success ? 1 : 0;
    if (cuda::isSticky(result)) {
        stickyErrors_[card] = result;
    }
    return result;
}

void* ProcessState::allocate(Card& card, std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    if (card.othersMemoryBytes + card.unusableMemoryBytes + card.allocatedBytes + bytes > card.model.memoryBytes) {
        return nullptr;
    }
    auto* const address = static_cast<char*>(operator new(std::min(bytes, kMostRealBytes), kAlignment));
    allocations_[address] = {&card, bytes};
    card.allocatedBytes += bytes;
    return address;
}

void ProcessState::free(void* address) {
    const std::scoped_lock lock(mutex_);
    const Allocation allocation = allocations_.at(static_cast<char*>(address));
    allocations_.erase(static_cast<char*>(address));
    allocation.card->allocatedBytes -= std::min<u64>(allocation.bytes, allocation.card->allocatedBytes);
    operator delete(address, kAlignment);
}

bool ProcessState::holds(const Card& card, const void* address, std::size_t bytes) {
    const auto* const start = static_cast<const char*>(address);
    const std::scoped_lock lock(mutex_);
    const auto after = allocations_.upper_bound(start);
    if (after == allocations_.begin()) {
        return false;
    }
    const auto& [base, allocation] = *std::prev(after);
    return allocation.card == &card && start + bytes <= base + std::min(allocation.bytes, kMostRealBytes);
}

void ProcessState::compile(std::string_view ptx, u32 registerCap) {
    const std::pair key{std::hash<std::string_view>()(ptx), registerCap};
    std::unique_lock lock(mutex_);
    if (compiled_.contains(key)) {
        return;
    }
    lock.unlock();
    ++machine().compiles;
    std::this_thread::sleep_for(std::chrono::duration<double>(machine().compileSeconds));
    lock.lock();
    compiled_.insert(key);
}

} // namespace adit::stand_in
