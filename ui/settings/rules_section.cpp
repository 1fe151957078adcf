#include "ui/settings/rules_section.h"

#include <QHeaderView>

namespace adit::ui {

RulesSection::RulesSection(Settings& draft, DesktopAbilities abilities) : Section(draft) {
    const auto of = [this]<class T>(T Rules::*member) {
        return [this, member]() -> T& { return this->draft().rules.*member; };
    };
    const auto number = [&](const QString& name, const QString& title, Limits limits, const QString& unit,
                            u32 Rules::*member) {
        return named(numberBox(name, limits, unit, of(member)), name, title);
    };
    const auto unknown = [](bool known, const QString& text) {
        return makeLabel(known ? QString() : text, Tone::Warning);
    };
    auto* const lines = new QVBoxLayout(this);
    lines->addLayout(makeRow({makeLabel(tr("Load limit")),
                              number("load", tr("Load limit"), kLoadLimits, "%", &Rules::loadPercent), nullptr}));
    lines->addWidget(
        makeNote(tr("Devices rest between batches, so half the load gives half the rate and a smoother desktop.")));
    lines->addLayout(
        makeRow({checkBox("heatLimit", tr("Rest a card that reaches"), of(&Rules::heatLimit)),
                 number("pauseCelsius", tr("Temperature to pause at"), kCelsiusLimits, "°C", &Rules::pauseCelsius),
                 makeLabel(tr("until it is down to")),
                 number("resumeCelsius", tr("Temperature to resume at"), kCelsiusLimits, "°C", &Rules::resumeCelsius),
                 nullptr}));
    lines->addWidget(makeNote(tr("Adit changes no clocks, fans or power limits.")));
    lines->addLayout(
        makeRow({checkBox("onlyWhenIdle", tr("Mine only once I have been away for"), of(&Rules::onlyWhenIdle)),
                 number("idleMinutes", tr("Minutes away"), kIdleMinuteLimits, tr("min"), &Rules::idleMinutes),
                 named(unknown(abilities.idleTime, tr("No effect: this desktop does not report it")), "idleUnknown"),
                 nullptr}));
    lines->addLayout(
        makeRow({checkBox("onlyOnMains", tr("Mine only on mains power"), of(&Rules::onlyOnMains)),
                 unknown(abilities.mainsPower, tr("No effect: this computer reports no battery")), nullptr}));
    lines->addWidget(makeNote(
        tr("Timetable: Adit mines in the marked hours. Click, drag or press Space to change them."), Tone::Plain));
    lines->addWidget(makeTimetable());
    lines->addStretch();
}

QTableWidget* RulesSection::makeTimetable() {
    QTableWidget* const grid =
        named(new QTableWidget(Timetable::kDays, Timetable::kHours), "timetable", tr("Timetable"));
    grid->setSelectionMode(QAbstractItemView::MultiSelection);
    grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
    grid->setTabKeyNavigation(false);
    grid->setCornerButtonEnabled(false);
    grid->setStyleSheet("QHeaderView::section { padding: 0 2px; }");
    for (QHeaderView* header : {grid->horizontalHeader(), grid->verticalHeader()}) {
        header->setMinimumSectionSize(12);
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setHighlightSections(false);
    }
    grid->setFixedHeight((Timetable::kDays + 1) * (fontMetrics().height() + 6));
    const auto forEachHour = [grid](const auto& visit) {
        for (int day = 0; day < Timetable::kDays; ++day) {
            for (int hour = 0; hour < Timetable::kHours; ++hour) {
                visit(day, hour, grid->item(day, hour));
            }
        }
    };
    forEachHour([grid](int day, int hour, QTableWidgetItem*) {
        grid->setVerticalHeaderItem(day, new QTableWidgetItem(QLocale().dayName(day + 1, QLocale::ShortFormat)));
        grid->setHorizontalHeaderItem(hour, new QTableWidgetItem(QString::number(hour)));
        grid->setItem(day, hour, new QTableWidgetItem);
        grid->item(day, hour)->setTextAlignment(Qt::AlignCenter);
    });
    connect(grid, &QTableWidget::itemSelectionChanged, this, [this, forEachHour] {
        forEachHour([this](int day, int hour, QTableWidgetItem* cell) {
            if (!loading()) {
                draft().rules.timetable.set(day, hour, cell->isSelected());
                cell->setText(cell->isSelected() ? "•" : "");
            }
        });
    });
    onLoad([this, forEachHour] {
        forEachHour([this](int day, int hour, QTableWidgetItem* cell) {
            cell->setSelected(draft().rules.timetable.allows(day, hour));
            cell->setText(cell->isSelected() ? "•" : "");
        });
    });
    return grid;
}

} // namespace adit::ui
