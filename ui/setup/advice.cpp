#include "ui/setup/advice.h"

namespace adit::ui {

QString Advice::aboutCoin(const Algorithm& algorithm) {
    return QHash<QString, QString>{
        {"Qubitcoin", tr("Suits any NVIDIA card, and needs almost none of its memory.")},
        {"Blocknet",
         tr("The more memory, the faster, on a card or on the CPU. A fork that is due in February 2027 ends "
            "that, and Adit follows it.")},
        {"Bitcoin", tr("Special machines rule it, so a graphics card earns next to nothing.")}}
        .value(algorithm.coin);
}

QString Advice::aboutWallet(const Algorithm& algorithm) {
    return QHash<QString, QString>{
        {"Qubitcoin",
         tr("To get one, install the wallet from Qubitcoin's website and copy a receiving address. It looks "
            "just like a Bitcoin address, so make sure that it is from your Qubitcoin wallet.")},
        {"Blocknet", tr("To get one, install Blocknet's desktop wallet and copy its receiving address.")},
        {"Bitcoin", tr("Any Bitcoin wallet gives you a receiving address.")}}
        .value(algorithm.coin);
}

QString Advice::aboutCpu(const Algorithm& algorithm, const Hardware& hardware) {
    if (hardware.gpuCount() == 0) {
        return tr("No graphics card can be used, so the CPU mines.");
    }
    return isWorthUsing(hardware.devices.back()->info(), algorithm)
               ? tr("Tick the CPU to earn more: for this coin it can match a small card. It leaves you a core and some "
                    "RAM.")
               : tr("The CPU would add almost nothing here.");
}

QString Advice::aboutSecondCoin(const Algorithm& second) {
    return tr("Add %1 next. It uses what this coin leaves idle, so the two together earn more.").arg(second.coin);
}

bool Advice::isWorthUsing(const DeviceInfo& device, const Algorithm& algorithm) {
    // Room for a lane and, on the CPU, for checking shares and for a desktop too.
    const u64 leastBytes = device.isGpu ? 3ULL << 30 : 7ULL << 30;
    return algorithm.kind->lanesTakeMemory ? device.memoryBytes >= leastBytes : device.isGpu;
}

const Algorithm* Advice::secondCoinFor(const Algorithm& first, const Hardware& hardware) {
    for (const Algorithm* other : algorithms()) {
        const auto gains = [other](const DevicePtr& device) { return isWorthUsing(device->info(), *other); };
        if (other->kind != first.kind && other->coin != first.coin && std::ranges::any_of(hardware.devices, gains)) {
            return other;
        }
    }
    return nullptr;
}

} // namespace adit::ui
