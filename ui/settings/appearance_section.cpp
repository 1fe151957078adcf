#include "ui/settings/appearance_section.h"

namespace adit::ui {

AppearanceSection::AppearanceSection(Settings& draft) : Section(draft) {
    const auto of = [this]<class T>(T Appearance::*member) {
        return [this, member]() -> T& { return this->draft().appearance.*member; };
    };
    auto* const form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("Theme"),
                 comboBox("theme", {{tr("As the desktop"), "system"}, {tr("Light"), "light"}, {tr("Dark"), "dark"}},
                          of(&Appearance::theme)));
    form->addRow(tr("Language"), comboBox("language",
                                          {{tr("As the desktop"), ""},
                                           {"Deutsch", "de"},
                                           {"English", "en"},
                                           {"Español", "es"},
                                           {"Português (Brasil)", "pt_BR"},
                                           {"Русский", "ru"},
                                           {"简体中文", "zh_CN"}},
                                          of(&Appearance::language)));
    form->addRow(makeNote(tr("A new language shows the next time that Adit opens.")));
    QDoubleSpinBox* const price = numberBox(
        "price", {0, 1e6}, 3, {}, [this] { return this->draft().appearance.price.perKwh; },
        [this](double value) { this->draft().appearance.price.perKwh = value; });
    price->setSingleStep(0.01);
    form->addRow(tr("Price of a kWh"), price);
    QLineEdit* const currency =
        lineEdit("currency", [this]() -> QString& { return this->draft().appearance.price.currency; });
    currency->setMaxLength(6);
    form->addRow(tr("Currency"), currency);
    form->addRow(makeNote(tr("With these, and a coin's price on the Pools tab, the dashboard estimates your profit.")));
    form->addRow(checkBox("startAtLogin", tr("Open Adit when I log in"), of(&Appearance::startAtLogin)));
    form->addRow(checkBox("mineOnLaunch", tr("Start mining when Adit opens"), of(&Appearance::mineOnLaunch)));
    form->addRow(checkBox("startMinimised", tr("Open minimised"), of(&Appearance::startMinimised)));
}

} // namespace adit::ui
