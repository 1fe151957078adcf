#include "ui/settings/settings_dialog.h"

#include "engine/base/text.h"
#include "ui/settings/appearance_section.h"
#include "ui/settings/devices_section.h"
#include "ui/settings/pools_section.h"

#include <QDialogButtonBox>
#include <QTabWidget>

namespace adit::ui {

SettingsDialog::SettingsDialog(Controller& controller, DesktopAbilities abilities, QWidget* parent)
    : QDialog(parent), controller_(controller), draft_(controller.settings()),
      revert_(makeButton("revert", tr("Revert"), [this] { revert(); })) {
    setWindowTitle(tr("Settings for %1").arg(draft_.profile().name));
    auto* const tabs = named(new QTabWidget, "sections", tr("Settings"));
    for (const auto& [section, title] :
         std::initializer_list<std::pair<Section*, QString>>{{new DevicesSection(draft_, controller), tr("&Devices")},
                                                             {new PoolsSection(draft_), tr("&Pools")},
                                                             {new RulesSection(draft_, abilities), tr("&Limits")},
                                                             {new AppearanceSection(draft_), tr("&General")}}) {
        sections_.push_back(section);
        tabs->addTab(section, title);
        section->load();
    }
    auto* const buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Apply | QDialogButtonBox::Cancel);
    named(buttons->button(QDialogButtonBox::Ok), "ok");
    connect(named(buttons->button(QDialogButtonBox::Apply), "apply"), &QPushButton::clicked, this,
            &SettingsDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (apply()) {
            accept();
        }
    });
    connect(&controller, &Controller::snapshotChanged, this, &SettingsDialog::showEffect);

    auto* const lines = new QVBoxLayout(this);
    lines->addWidget(tabs, 1);
    QHBoxLayout* const foot = makeRow({effect_, revert_, buttons});
    foot->setStretch(0, 1);
    lines->addLayout(foot);
    revert_->hide();
    resize(880, 480);
}

bool SettingsDialog::apply() {
    try {
        const Plan plan{draft_.profile(), draft_.rules};
        plan.checkRules();
        std::ignore = plan.sources();
        if (!controller_.hardware().devices.empty()) {
            std::ignore = plan.devices(controller_.hardware());
        }
    } catch (const InputError& error) {
        previous_.reset();
        revert_->hide();
        say(effect_, messageOf(error), Tone::Bad);
        return false;
    }
    if (draft_ != controller_.settings()) {
        previous_ = controller_.settings();
        rateBefore_ = controller_.snapshot().session().rates.now;
        appliedAt_ = Clock::now();
        meter_.reset();
        controller_.change(draft_);
        revert_->show();
        say(effect_, tr("Saved"), Tone::Good);
    }
    return true;
}

void SettingsDialog::revert() {
    draft_ = *std::exchange(previous_, {});
    controller_.change(draft_);
    std::ranges::for_each(sections_, &Section::load);
    revert_->hide();
    say(effect_, tr("The settings are as they were"), Tone::Good);
}

void SettingsDialog::showEffect() {
    const Snapshot& snapshot = controller_.snapshot();
    if (!previous_ || snapshot.state != Snapshot::State::Running) {
        return;
    }
    // A new kernel has to compile and pass its test, and Argon2id's lanes have to fill, before the rate means anything.
    bool settled = since(appliedAt_) > 1s;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (!device.worker().refusal.isEmpty()) {
            say(effect_, Text::tr("%1 keeps its old settings. %2").arg(device.info.label(), device.worker().refusal),
                Tone::Bad);
            return;
        }
        settled &= device.state != DeviceState::Starting && Clock::now() >= device.worker().settledAt;
    }
    if (!settled) {
        meter_.reset();
    }
    meter_.sample(Clock::now(), snapshot.session().hashes);
    const double rateAfter = meter_.rateOver(10s);
    if (rateAfter <= 0 || rateBefore_ <= 0) {
        say(effect_, tr("Before: %1. Measuring…").arg(formatRate(rateBefore_)), Tone::Plain);
        return;
    }
    const double change = 100 * (rateAfter / rateBefore_ - 1);
    say(effect_,
        tr("Before: %1. After: %2 (%3%)")
            .arg(formatRate(rateBefore_), formatRate(rateAfter),
                 (change >= 0 ? "+" : "") + QLocale().toString(change, 'f', 1)),
        Tone::Plain);
}

} // namespace adit::ui
