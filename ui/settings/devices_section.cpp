#include "ui/settings/devices_section.h"

#include "engine/base/text.h"
#include "ui/pages/page.h"

namespace adit::ui {
namespace {

std::pair<double, QString> countInUse(double count) {
    return {count, formatCount(count)};
}

} // namespace

DevicesSection::DevicesSection(Settings& draft, const Controller& controller)
    : Section(draft), controller_(controller) {
    list_->addItem(tr("Every device"));
    for (const DevicePtr& device : controller.hardware().devices) {
        list_->addItem(titleOf(device->info()));
    }
    list_->setFixedWidth(210);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setCurrentRow(0);
    onLoad([this] {
        const std::vector<DevicePtr>& devices = controller_.hardware().devices;
        for (int i = 0; i < std::ssize(devices) && i + 1 < list_->count(); ++i) {
            const bool used = Plan{this->draft().profile()}.uses(devices[i], controller_.hardware());
            list_->item(i + 1)->setCheckState(used ? Qt::Checked : Qt::Unchecked);
        }
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (!loading()) {
            const DeviceInfo& device = controller_.hardware().devices.at(list_->row(item) - 1)->info();
            this->draft().profile().devices[device.key].enabled = item->checkState() == Qt::Checked;
        }
    });
    connect(list_, &QListWidget::currentRowChanged, this, &Section::load);

    grid_->setVerticalSpacing(2);
    grid_->setColumnStretch(3, 1);
    addKernelKnobs(controller.algorithmOf(draft.profile()));
    addSharingKnobs(controller.algorithmOf(draft.profile()));
    auto* const right = new QVBoxLayout;
    right->addLayout(grid_);
    right->addStretch();
    auto* const row = new QHBoxLayout(this);
    row->addWidget(list_);
    row->addLayout(right, 1);
}

void DevicesSection::addKernelKnobs(const Algorithm& algorithm) {
    const SearchKind& kind = *algorithm.kind;
    addKnob({"batch", tr("Batch size"),
             tr("The work that a device takes at a time. Smaller keeps the desktop smoother, and larger is a little "
                "faster."),
             kBatchLimits, static_cast<double>(kind.typicalBatch),
             [](const auto&, const WorkerSnapshot& work) {
                 return std::pair{static_cast<double>(work.facts.batch), batchText(*work.algorithm, work.facts.batch)};
             },
             Text::tr(kind.batchUnit)});
    addKnob({.name = "regcap",
             .title = tr("Register cap"),
             .tradeOff = tr("Lower lets more lanes run at once, but too low makes each of them slow."),
             .limits = kRegisterCapLimits,
             .firstValue = 64,
             .inUse =
                 [](const auto&, const WorkerSnapshot& work) {
                     return std::pair{1.0 * work.facts.kernel.registers, registersText(work.facts)};
                 },
             .devices = Knob::For::Gpu});
    addKnob(
        {.name = "lanes",
         .title = tr("Lanes"),
         .tradeOff = tr("The most hashes in progress at once. Fewer is slower, and for Argon2id takes less memory."),
         .limits = kLaneLimits,
         .firstValue = static_cast<double>(kind.typicalLanes),
         .inUse = [](const auto&, const WorkerSnapshot& work) { return countInUse(work.facts.lanes); },
         .devices = kind.lanesTakeMemory ? Knob::For::Any : Knob::For::Gpu});
}

void DevicesSection::addSharingKnobs(const Algorithm& algorithm) {
    using enum Knob::For;
    const QString noMemory = algorithm.kind->lanesTakeMemory ? QString() : tr("No effect on %1").arg(algorithm.name);
    const auto memory = [](const auto&, const WorkerSnapshot& work) {
        const auto bytes = static_cast<double>(work.facts.memoryBytes);
        return std::pair{bytes / 0x1p30, formatBytes(bytes)};
    };
    const QString memoryTradeOff = tr("Leaves memory to other programs. Argon2id's rate falls with it.");
    addKnob({"vram", tr("VRAM limit"), memoryTradeOff, kVramLimits, 8, memory, "GiB", Gpu, noMemory});
    addKnob({"ram", tr("RAM limit"), memoryTradeOff, kVramLimits, 8, memory, "GiB", Cpu, noMemory});
    addKnob({"threads",
             tr("CPU threads"),
             tr("More is faster, and leaves less for you. Auto keeps one core free."),
             kCpuThreadLimits,
             1,
             [](const auto&, const WorkerSnapshot& work) { return countInUse(work.facts.cpuThreads); },
             {},
             Cpu});
    addKnob({"division",
             tr("Argon2id's part"),
             tr("Of a device that mines two coins, the processors (SMs) or threads that Argon2id gets."),
             kCpuThreadLimits,
             4,
             [](const DeviceSnapshot& device, const WorkerSnapshot& work) {
                 return countInUse(device.info.isGpu ? work.facts.processors : work.facts.cpuThreads);
             },
             {},
             Any,
             !noMemory.isEmpty() || controller_.coins().size() > 1 ? noMemory : tr("No effect with one coin")});
    const QString rights =
        ' ' + tr("It needs an administrator's rights, and is put back at Stop. Auto leaves the card alone.");
    addKnob({"pl", tr("Power limit"), tr("Lower saves more power than it costs in hashrate.") + rights, kPowerLimits,
             200,
             [](const DeviceSnapshot& device, const auto&) {
                 return std::pair{device.sensors.watts.value_or(200),
                                  tr("%1 drawn").arg(orDash(device.sensors.watts, formatWatts))};
             },
             "W", Gpu});
    addKnob({"lock_cclock", tr("Core clock"), tr("Holds the card at one of its own speeds.") + rights, kClockLimits,
             1500,
             [](const DeviceSnapshot& device, const auto&) {
                 const auto inMHz = [](double clock) -> QString { return formatCount(clock) + " MHz"; };
                 return std::pair{device.sensors.coreMHz.value_or(1500), orDash(device.sensors.coreMHz, inMHz)};
             },
             "MHz", Gpu});
}

void DevicesSection::addKnob(const Knob& knob) {
    const auto current = [this, knob] { return tuning().toJson().value(knob.name); };
    const auto store = [this, knob](double value) { tuning().set(knob.name, QString::number(value, 'g', 12)); };
    const auto shown = [this, knob, current] {
        return current().toDouble(valueInUse(knob).value_or(std::pair{knob.firstValue, QString()}).first);
    };
    QLabel* const title = makeLabel(knob.title);
    QCheckBox* const automatic = named(new QCheckBox(tr("Auto")), knob.name + "Auto", tr("%1: Auto").arg(knob.title));
    QDoubleSpinBox* const box =
        numberBox(knob.name, knob.limits, knob.limits.least < 1 ? 1 : 0, knob.unit, shown, store);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    title->setBuddy(box);
    QLabel* const inUse = named(makeLabel({}, Tone::Quiet), knob.name + "InUse");
    QLabel* const tradeOff = makeNote(knob.tradeOff);
    tradeOff->setContentsMargins(0, 0, 0, 8);
    const int row = grid_->rowCount();
    grid_->addWidget(title, row, 0);
    grid_->addWidget(automatic, row, 1);
    grid_->addLayout(makeRow({box, inUse, nullptr}), row, 2, 1, 2);
    grid_->addWidget(tradeOff, row + 1, 0, 1, 4);

    // On Auto there is no number to type, only the one in use.
    const auto show = [=, this] {
        const QString idle = whyIdle(knob);
        const auto value = valueInUse(knob);
        inUse->setText(!idle.isEmpty()          ? idle
                       : value                  ? tr("In use: %1").arg(value->second)
                       : automatic->isChecked() ? tr("Chosen when mining starts")
                                                : QString());
        automatic->setEnabled(idle.isEmpty() || !automatic->isChecked());
        title->setEnabled(idle.isEmpty());
        tradeOff->setVisible(idle.isEmpty());
        box->setHidden(automatic->isChecked());
    };
    onLoad([=] {
        automatic->setChecked(current().isUndefined());
        show();
    });
    connect(&controller_, &Controller::snapshotChanged, this, show);
    connect(automatic, &QCheckBox::clicked, this, [=, this](bool on) {
        if (on) {
            tuning().set(knob.name, "auto");
        } else {
            box->setValue(shown());
            store(box->value());
        }
        show();
    });
}

QString DevicesSection::whyIdle(const Knob& knob) {
    bool gpu = false;
    bool cpu = false;
    for (const DevicePtr& device : controller_.hardware().devices) {
        if (picked() != nullptr ? picked() == &device->info()
                                : Plan{draft().profile()}.uses(device, controller_.hardware())) {
            (device->info().isGpu ? gpu : cpu) = true;
        }
    }
    return knob.devices == Knob::For::Gpu && !gpu && cpu   ? tr("No effect on a CPU")
           : knob.devices == Knob::For::Cpu && !cpu && gpu ? tr("No effect on a graphics card")
                                                           : knob.idleBecause;
}

std::optional<std::pair<double, QString>> DevicesSection::valueInUse(const Knob& knob) {
    const SessionSnapshot* const session = controller_.sessionOf(draft().profile());
    for (const DeviceSnapshot& device : controller_.snapshot().devices) {
        const WorkerSnapshot* const work = session != nullptr ? device.workerOf(session->id) : nullptr;
        const bool applies = knob.devices != (device.info.isGpu ? Knob::For::Cpu : Knob::For::Gpu) &&
                             (picked() == nullptr || picked()->key == device.info.key);
        if (applies && work != nullptr && work->algorithm != nullptr) {
            return knob.inUse(device, *work);
        }
    }
    return std::nullopt;
}

const DeviceInfo* DevicesSection::picked() const {
    return list_->currentRow() > 0 ? &controller_.hardware().devices.at(list_->currentRow() - 1)->info() : nullptr;
}

Tuning& DevicesSection::tuning() {
    return picked() != nullptr ? draft().profile().devices[picked()->key].tuning : draft().profile().tuning;
}

} // namespace adit::ui
