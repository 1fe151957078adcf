#pragma once

#include "engine/devices/device.h"

#include <QJsonArray>
#include <QObject>

namespace adit::testing {

// What every real device must do. A suite derives from this and names the devices.
class DeviceContract : public QObject {
    Q_OBJECT

public:
    static void checkArgon2id(Device& device, const QJsonArray& vectors);

protected:
    // Each test runs on all of them.
    std::vector<DevicePtr>& devices() { return devices_; }
    // Enough to be interrupted in.
    [[nodiscard]] virtual u64 longRunNonces() const { return 1 << 21; }

    static std::vector<Candidate> searchAll(Device& device, const SearchSpec& spec, std::vector<Work> works,
                                            const Tuning& tuning = {});

private slots:
    void passesEveryKnownAnswerTest();
    void givesThePublishedDigests();
    void singlePrecisionFindsThePublishedQhashes();
    void findsTheSharesOfARealPoolJob();
    void rolledVersionsAgreeWithTheChecker();
    void everyNonceOfAShortRunIsTriedOnce();
    void blake2bTakesAnyHeaderLength();
    void argon2idAgreesWithLibargon2();
    void reportsOnlyTheLowestSolution();
    void survivesATargetThatEverythingMeets();
    void interruptionsLoseAndRepeatNothing();

private:
    std::vector<DevicePtr> devices_;
};

} // namespace adit::testing
