#include "tests/stand_in/machine.h"

#include <QFile>

#include <algorithm>
#include <cstdio>
#include <thread>

namespace adit::stand_in {

Machine& machine() {
    // Never destroyed, since a thread that hangs in the driver may outlive main().
    static QFile& file = *new QFile(qEnvironmentVariable("ADIT_STAND_IN"));
    static Machine& instance = []() -> Machine& {
        if (file.fileName().isEmpty()) {
            static Machine sound;
            sound.cardCount = std::clamp<u32>(qEnvironmentVariableIntValue("ADIT_STAND_IN_CARDS"), 1, kMaxCards);
            return sound;
        }
        if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) || file.size() != sizeof(Machine)) {
            qFatal("ADIT_STAND_IN names no machine of this build");
        }
        return *reinterpret_cast<Machine*>(file.map(0, sizeof(Machine)));
    }();
    return instance;
}

std::array<char, 16> pciBusIdOf(u32 card) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "0000:%02X:00.0", card % kMaxCards + 1);
    return text;
}

void waitWhile(const std::atomic<bool>& condition) {
    while (condition) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

} // namespace adit::stand_in
