#include "ui/settings/settings_dialog.h"

#include "engine/base/text.h"
#include "ui/settings/appearance_section.h"
#include "ui/settings/devices_section.h"
#include "ui/settings/pools_section.h"
#include "ui/settings/rules_section.h"

#include <QDialogButtonBox>
#include <QScreen>

namespace adit::ui {

SettingsDialog::SettingsDialog(Controller& controller, QWidget* parent, const QString& profile, const QString& field)
    : QDialog(parent), controller_(controller), draft_(controller.settings()),
      revert_(makeButton("revert", tr("Revert"), [this] { revert(); })) {
    setWindowTitle(tr("Settings"));
    for (const Profile& coin : controller.coins()) {
        profiles_->addItem(coin.name);
    }
    connect(profiles_, &QComboBox::textActivated, this, [this](const QString& name) {
        change_.reset();
        edit(name);
    });
    auto* const corner = new QWidget;
    corner->setLayout(makeRow({scope_, profiles_}));
    corner->layout()->setContentsMargins(2, 2, 2, 2);
    tabs_->setCornerWidget(corner);
    connect(tabs_, &QTabWidget::currentChanged, this, &SettingsDialog::showScope);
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
    lines->addWidget(tabs_, 1);
    QHBoxLayout* const foot = makeRow({effect_, revert_, buttons});
    foot->setStretch(0, 1);
    lines->addLayout(foot);
    revert_->hide();
    edit(profile.isEmpty() ? draft_.profile().name : profile);
    for (int tab = 0; tab < tabs_->count() && !field.isEmpty(); ++tab) {
        if (auto* const wanted = tabs_->widget(tab)->findChild<QWidget*>(field)) {
            tabs_->setCurrentIndex(tab);
            wanted->setFocus();
        }
    }
    resize(QSize(900, 600).boundedTo(screen()->availableSize() - kRoomForFrame).boundedTo(parent->size()));
}

void SettingsDialog::edit(const QString& profile) {
    std::stable_partition(draft_.profiles.begin(), draft_.profiles.end(),
                          [&profile](const Profile& each) { return each.name == profile; });
    profiles_->setCurrentText(profile);
    const int tab = tabs_->currentIndex();
    while (tabs_->count() > 0) {
        delete tabs_->widget(0);
    }
    for (const auto& [section, title] :
         std::initializer_list<std::pair<Section*, QString>>{{new DevicesSection(draft_, controller_), tr("&Devices")},
                                                             {new PoolsSection(draft_), tr("&Pools")},
                                                             {new RulesSection(draft_), tr("&Limits")},
                                                             {new AppearanceSection(draft_), tr("&General")}}) {
        tabs_->addTab(scrolled(section), title);
        section->load();
    }
    tabs_->setCurrentIndex(tab);
}

void SettingsDialog::showScope() {
    const bool ofProfile = tabs_->currentIndex() < 2;
    scope_->setText(ofProfile ? tr("For the profile") : tr("For the whole computer"));
    profiles_->setVisible(ofProfile);
}

bool SettingsDialog::apply() {
    Settings settings = draft_;
    std::ranges::sort(settings.profiles, {}, [this](const Profile& each) {
        return std::ranges::find(controller_.settings().profiles, each.name, &Profile::name);
    });
    const Settings before = controller_.settings();
    if (settings == before) {
        return true;
    }
    try {
        change_.emplace(controller_, draft_.profile());
        controller_.changeChecked(settings);
        previous_ = before;
        say(effect_, tr("Saved"), Tone::Good);
    } catch (const InputError& error) {
        previous_.reset();
        change_.reset();
        say(effect_, messageOf(error), Tone::Bad);
    }
    revert_->setVisible(previous_.has_value());
    return previous_.has_value();
}

void SettingsDialog::revert() {
    draft_ = std::exchange(previous_, {}).value_or(draft_);
    change_.reset();
    controller_.change(draft_);
    edit(profiles_->currentText());
    revert_->hide();
    say(effect_, tr("The settings are as they were"), Tone::Good);
}

void SettingsDialog::showEffect() {
    if (const auto [text, tone] = change_ ? change_->describe(draft_.profile()) : std::pair<QString, Tone>();
        !text.isEmpty()) {
        say(effect_, text, tone);
    }
}

} // namespace adit::ui
