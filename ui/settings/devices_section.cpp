#include "ui/settings/devices_section.h"

#include "engine/base/text.h"
#include "ui/pages/page.h"

namespace adit::ui {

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
    connect(&controller, &Controller::snapshotChanged, this, &DevicesSection::showInUse);

    grid_->setVerticalSpacing(2);
    grid_->setColumnStretch(3, 1);
    addKnobs();
    onLoad([this] { showInUse(); });
    auto* const right = new QVBoxLayout;
    right->addLayout(grid_);
    right->addStretch();
    right->addWidget(checkBox("autotune", tr("Tune what is on Auto, while mining"),
                              [this]() -> bool& { return this->draft().rules.autotune; }));
    auto* const row = new QHBoxLayout(this);
    row->addWidget(list_);
    row->addLayout(right, 1);
}

void DevicesSection::addKnobs() {
    const SearchKind& kind = *algorithmNamed(draft().profile().algorithm).kind;
    const auto plain = [](double value) { return std::pair{value, QLocale().toString(value, 'f', 0)}; };
    addKnob({"batch", tr("Batch size"),
             tr("The work in one launch. Smaller keeps a desktop smoother; larger wastes less between launches."),
             kBatchLimits, static_cast<double>(kind.typicalBatch), Text::tr(kind.batchUnit), true, true,
             [](const WorkerSnapshot& work) {
                 return std::pair{static_cast<double>(work.facts.batch), batchText(*work.algorithm, work.facts.batch)};
             }});
    addKnob({"regcap",
             tr("Register cap"),
             tr("Lower lets more threads run at once, but too low spills to slow memory."),
             kRegisterCapLimits,
             64,
             {},
             true,
             false,
             [](const WorkerSnapshot& work) {
                 return std::pair{1.0 * work.facts.kernel.registers, registersText(work.facts)};
             }});
    addKnob({"lanes",
             tr("Lanes"),
             tr("The most hashes in progress at once. Fewer is slower, and for Argon2id takes less memory."),
             kLaneLimits,
             static_cast<double>(kind.typicalLanes),
             {},
             true,
             kind.lanesTakeMemory,
             [plain](const WorkerSnapshot& work) { return plain(work.facts.lanes); }});
    addKnob({"vram", tr("VRAM limit"),
             tr("Leaves memory to other programs. Argon2id's rate falls with it; the others need almost none."),
             kVramLimits, 8, "GiB", true, false, [](const WorkerSnapshot& work) {
                 const auto bytes = static_cast<double>(work.facts.memoryBytes);
                 return std::pair{bytes / 0x1p30, formatBytes(bytes)};
             }});
    addKnob({"threads",
             tr("CPU threads"),
             tr("More is faster, and leaves less for you. Auto keeps one core free."),
             kCpuThreadLimits,
             1,
             {},
             false,
             true,
             [plain](const WorkerSnapshot& work) { return plain(work.facts.cpuThreads); }});
}

void DevicesSection::addKnob(const Knob& knob) {
    const auto current = [this, knob] { return tuning().toJson().value(knob.name); };
    const auto store = [this, knob](double value) { tuning().set(knob.name, QString::number(value, 'g', 12)); };
    QLabel* const title = makeLabel(knob.title);
    QCheckBox* const automatic = named(new QCheckBox(tr("Auto")), knob.name + "Auto", tr("%1: Auto").arg(knob.title));
    QDoubleSpinBox* const box = numberBox(
        knob.name, knob.limits, knob.limits.least < 1 ? 1 : 0, knob.unit,
        [this, knob, current] {
            const WorkerSnapshot* const work = workOf(knob);
            return current().toDouble(work != nullptr ? knob.inUse(*work).first : knob.firstValue);
        },
        store);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    title->setBuddy(box);
    QLabel* const inUse = named(makeLabel({}, Tone::Quiet), knob.name + "InUse");
    QLabel* const tradeOff = makeNote(knob.tradeOff);
    tradeOff->setContentsMargins(0, 0, 0, 8);
    const int row = grid_->rowCount();
    grid_->addWidget(title, row, 0);
    grid_->addWidget(automatic, row, 1);
    grid_->addWidget(box, row, 2);
    grid_->addWidget(inUse, row, 3);
    grid_->addWidget(tradeOff, row + 1, 0, 1, 4);
    inUse_.emplace_back(inUse, knob);

    onLoad([=, this] {
        automatic->setChecked(current().isUndefined());
        box->setEnabled(!automatic->isChecked());
        for (QWidget* widget : std::initializer_list<QWidget*>{title, automatic, box, inUse, tradeOff}) {
            widget->setHidden(picked() != nullptr && !(picked()->isGpu ? knob.forGpu : knob.forCpu));
        }
    });
    connect(automatic, &QCheckBox::clicked, this, [=, this](bool on) {
        on ? tuning().set(knob.name, "auto") : store(box->value());
        box->setEnabled(!on);
    });
}

const WorkerSnapshot* DevicesSection::workOf(const Knob& knob) const {
    for (const DeviceSnapshot& device : controller_.snapshot().devices) {
        const bool applies = (device.info.isGpu ? knob.forGpu : knob.forCpu) &&
                             (picked() == nullptr || picked()->key == device.info.key);
        if (applies && device.worker().algorithm != nullptr) {
            return &device.worker();
        }
    }
    return nullptr;
}

void DevicesSection::showInUse() {
    for (const auto& [label, knob] : inUse_) {
        const WorkerSnapshot* const work = workOf(knob);
        label->setText(work != nullptr ? tr("In use: %1").arg(knob.inUse(*work).second) : QString());
    }
}

const DeviceInfo* DevicesSection::picked() const {
    return list_->currentRow() > 0 ? &controller_.hardware().devices.at(list_->currentRow() - 1)->info() : nullptr;
}

Tuning& DevicesSection::tuning() {
    return picked() != nullptr ? draft().profile().devices[picked()->key].tuning : draft().profile().tuning;
}

} // namespace adit::ui
