#include "ui/settings/rules_section.h"

#include "engine/system/host.h"

#include <QHeaderView>

namespace adit::ui {
namespace {

void mark(int day, int hour, QTableWidgetItem* cell) {
    const bool now = QDate::currentDate().dayOfWeek() == day + 1 && QTime::currentTime().hour() == hour;
    cell->setText(now ? "▼" : cell->isSelected() ? "•" : "");
}

} // namespace

RulesSection::RulesSection(Settings& draft) : Section(draft) {
    const auto of = [this]<class T>(T Rules::*member) {
        return [this, member]() -> T& { return this->draft().rules.*member; };
    };
    const auto number = [&](const QString& name, const QString& title, Limits limits, const QString& unit,
                            u32 Rules::*member) {
        return named(numberBox(name, limits, unit, of(member)), name, title);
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
    lines->addLayout(makeRow(
        {checkBox("onlyWhenIdle", tr("Mine only once I have been away for"), of(&Rules::onlyWhenIdle)),
         number("idleMinutes", tr("Minutes away"), kIdleMinuteLimits, tr("min"), &Rules::idleMinutes), nullptr}));
    lines->addLayout(makeRow(
        {checkBox("onlyOnMains", tr("Do not mine on the battery"), of(&Rules::onlyOnMains)),
         makeLabel(host::onMainsPower() ? QString() : tr("No effect: this computer reports no battery"), Tone::Warning),
         nullptr}));
    lines->addWidget(checkBox("autotune", tr("Tune what is on Auto, while mining"), of(&Rules::autotune)));
    QHBoxLayout* const presets = makeRow({makeHeading(tr("Timetable"), 1), nullptr});
    for (const auto& [title, hours] : {std::pair{tr("Always"), ""},
                                       {tr("Nights"), "22-7"},
                                       {tr("Nights and Weekends"), "22-7, sat-sun 0-24"},
                                       {tr("Outside Office Hours"), "18-8, sat-sun 0-24"}}) {
        presets->addWidget(makeButton(QString("preset%1").arg(presets->count() - 1), title, [this, text = hours] {
            this->draft().rules.timetable = Timetable::parse(text);
            load();
        }));
    }
    lines->addLayout(presets);
    lines->addWidget(makeTimetable());
    lines->addWidget(
        makeNote(tr("Adit mines in the coloured hours. Click, drag or press Space to change them. ▼ is now.")));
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
                mark(day, hour, cell);
            }
        });
    });
    onLoad([this, forEachHour] {
        forEachHour([this](int day, int hour, QTableWidgetItem* cell) {
            cell->setSelected(draft().rules.timetable.allows(day, hour));
            mark(day, hour, cell);
        });
    });
    return grid;
}

} // namespace adit::ui
