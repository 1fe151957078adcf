#include "app/desktop/idle_watch.h"

#include "engine/base/background.h"

namespace adit {
namespace {

class IdleWatch {
public:
    explicit IdleWatch(Desktop desktop) : probe_(platform::makeIdleProbe(desktop)) {}

    IdleTime latest() {
        const bool outdated = since(measuredAt_) > 10s;
        if (!measuring_ && since(measuredAt_) > 500ms) {
            measuring_.emplace(probe_);
            // Otherwise every start would begin with a pause.
            std::ignore = measuring_->ready(outdated ? 500ms : 0ms);
        }
        if (measuring_ && measuring_->ready()) {
            idle_ = measuring_->take();
            measuring_.reset();
            measuredAt_ = Clock::now();
            return idle_;
        }
        return outdated ? std::nullopt : idle_;
    }

private:
    std::function<IdleTime()> probe_;
    std::optional<BackgroundCall<IdleTime>> measuring_;
    IdleTime idle_;
    Clock::time_point measuredAt_ = after(-1h);
};

} // namespace

std::function<IdleTime()> watchIdleTime(Desktop desktop) {
    return [watch = std::make_shared<IdleWatch>(desktop)] { return watch->latest(); };
}

} // namespace adit
