// choose_stored_blocks OUT: makes engine/pow/argon2id/stored_blocks.bin, a bit for each block of Argon2id's first half
// that a lane stores. It takes about a minute. Any content of that file gives right hashes, and this one faster ones.
//
// A block is stored, or takes one step or two to rebuild. Max-product belief propagation weighs those three choices
// along each block's ties to the one before it and to its reference, and is pushed a little further each round towards
// what it already favours.

#include "engine/base/files.h"
#include "engine/pow/argon2id/placement.h"
#include "engine/pow/argon2id/rules.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>

namespace {

using namespace adit;

constexpr u32 kHalf = argon2id::kMaxBlocks / 2;
constexpr float kNever = -1e9F;

// What a block's taking one step, or two, gains over its being stored.
struct Gains {
    float one = 0;
    float two = 0;

    Gains operator+(const Gains& other) const { return {one + other.one, two + other.two}; }
    Gains operator*(float factor) const { return {one * factor, two * factor}; }
    [[nodiscard]] float best() const { return std::max({0.0F, one, two}); }
};

class Chooser {
public:
    // In a lane's memory times time: an early block is held for longer, and a late one is referred to more often.
    Chooser() {
        QRandomGenerator random(1);
        for (u32 index = 2; index < kHalf; ++index) {
            const double place = 1.0 * index / kHalf;
            const double saved = (1830 + 640 * (1 - place)) / 2150 + random.bounded(0.05);
            const double step = 0.35 * std::log((std::sqrt(2.0) + std::sqrt(2 - place)) / (1 + std::sqrt(1 - place)));
            own_[index] = own_[index] + Gains{static_cast<float>(saved - step), static_cast<float>(saved - 2 * step)};
            own_[references_[index]] = own_[references_[index]] + Gains{-0.02F, -0.04F};
        }
    }

    void propagate(float push) {
        for (u32 index = 2; index < kHalf; ++index) {
            const Gains previous = previousOf(index);
            const Gains reference = referenceOf(index);
            const float stored = previous.best() + reference.best();
            fromInputs_[index] = {-stored, std::max(previous.one, reference.one) - stored};
        }
        for (u32 index = kHalf - 1; index >= 2; --index) {
            const Gains self = own_[index] + fromReferrers_[index] + fromNext_[index];
            const auto message = [&self](const Gains& otherInput) {
                const float stored = std::max({otherInput.best(), self.one, self.two + otherInput.one});
                return Gains{std::max(otherInput.best(), self.two) - stored, otherInput.best() - stored};
            };
            fromNext_[index - 1] = message(referenceOf(index));
            Gains& sum = fromReferrers_[references_[index]];
            sum = sum + toReference_[index] * -1 + message(previousOf(index));
            toReference_[index] = message(previousOf(index));
        }
        for (u32 index = 2; index < kHalf; ++index) {
            const Gains all = beliefOf(index);
            own_[index] =
                own_[index] + Gains{std::clamp(all.one, -2.0F, 2.0F), std::clamp(all.two, -2.0F, 2.0F)} * push;
        }
    }

    [[nodiscard]] QByteArray storedBits() const {
        QByteArray bits(kHalf / 8, 0);
        for (u32 index = 0; index < kHalf; ++index) {
            const bool stored = index < 2 || beliefOf(index).best() == 0;
            bits[index / 8] = static_cast<char>(bits[index / 8] | (stored ? 1 : 0) << index % 8);
        }
        return bits;
    }

private:
    [[nodiscard]] Gains beliefOf(u32 index) const {
        return index < 2 ? Gains{kNever, kNever}
                         : own_[index] + fromReferrers_[index] + fromNext_[index] + fromInputs_[index];
    }
    // What a block's two inputs want, apart from its own say.
    [[nodiscard]] Gains previousOf(u32 index) const { return beliefOf(index - 1) + fromNext_[index - 1] * -1; }
    [[nodiscard]] Gains referenceOf(u32 index) const { return beliefOf(references_[index]) + toReference_[index] * -1; }

    std::vector<u32> references_ = argon2id::firstHalfReferences(argon2id::kMaxBlocks);
    std::vector<Gains> own_{kHalf};
    std::vector<Gains> fromInputs_{kHalf};
    std::vector<Gains> fromNext_{kHalf};
    std::vector<Gains> fromReferrers_{kHalf};
    std::vector<Gains> toReference_{kHalf};
};

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        return 2;
    }
    Chooser chooser;
    for (int round = 0; round < 200; ++round) {
        chooser.propagate(round < 170 ? 0.006F : 0.1F);
    }
    writeFile(argv[1], chooser.storedBits());
}
