#include "engine/pow/hasher.h"

#include "engine/pow/argon2id/checking_hasher.h"

#include <map>
#include <mutex>

namespace adit {
namespace {

class SweepHasher final : public Hasher {
public:
    explicit SweepHasher(const Algorithm& algorithm) : algorithm_(algorithm) {}

    std::optional<QByteArray> digest(const QByteArray& header, u64 nonce, const std::stop_token& /*stop*/) override {
        return algorithm_.sweep.digest(header, nonce);
    }
    [[nodiscard]] double hashesPerSecond() const override { return algorithm_.kind->checksPerSecond; }

private:
    const Algorithm& algorithm_;
};

} // namespace

std::shared_ptr<Hasher> Hasher::of(const Algorithm& algorithm) {
    using Pointer = std::shared_ptr<Hasher>;
    static std::mutex mutex;
    static std::map<const Algorithm*, std::weak_ptr<Hasher>> inUse;
    const std::scoped_lock lock(mutex);
    Pointer hasher = inUse[&algorithm].lock();
    if (!hasher) {
        inUse[&algorithm] = hasher =
            algorithm.visit([&]() -> Pointer { return std::make_shared<SweepHasher>(algorithm); },
                            [&]() -> Pointer {
                                return std::make_shared<argon2id::CheckingHasher>(algorithm, host::availableMemory());
                            });
    }
    return hasher;
}

} // namespace adit
