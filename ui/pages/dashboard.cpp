#include "ui/pages/dashboard.h"

#include "engine/base/text.h"

#include <QHeaderView>
#include <QScrollBar>

namespace adit::ui {

Dashboard::Dashboard(Controller& controller) : Page(controller, 900ms) {
    auto* const tiles = new QHBoxLayout;
    rate_ = addTile(tiles, "rate", {});
    credit_ = addTile(tiles, "credit", tr("Credited by the pool"));
    shares_ = addTile(tiles, "shares", tr("Shares accepted"));
    power_ = addTile(tiles, "power", tr("Power"));

    auto* const span = named(new QComboBox, "span", tr("Time range of the charts"));
    for (const auto& [title, seconds] : {std::pair{tr("5 minutes"), 300},
                                         {tr("1 hour"), 3600},
                                         {tr("6 hours"), 21'600},
                                         {tr("24 hours"), 86'400},
                                         {tr("7 days"), 604'800}}) {
        span->addItem(title, seconds);
    }
    rateChart_ = new HistoryChart(controller, "rateChart", {Metric::Rate}, span);
    otherChart_ = new HistoryChart(controller, "otherChart",
                                   {Metric::Memory, Metric::Lanes, Metric::Celsius, Metric::Watts, Metric::Efficiency});
    connect(span, &QComboBox::currentIndexChanged, this, [this, span] {
        for (HistoryChart* chart : {rateChart_, otherChart_}) {
            chart->setSpan(std::chrono::seconds(span->currentData().toInt()));
        }
    });
    QHBoxLayout* const charts = makeRow({rateChart_, otherChart_});
    charts->setStretch(0, 3);
    charts->setStretch(1, 2);

    devices_ = new Table("devices", tr("Devices"),
                         {tr("Device"), tr("10 s"), tr("60 s"), tr("15 min"), tr("VRAM"), tr("Lanes"), tr("Temp."),
                          tr("Power"), tr("Efficiency"), tr("State")},
                         1, 8);
    column()->addLayout(tiles);
    column()->addLayout(charts, 1);
    column()->addWidget(devices_);
}

Dashboard::Tile Dashboard::addTile(QHBoxLayout* row, const QString& name, const QString& caption) {
    const Tile tile{named(makeLabel(caption, Tone::Quiet), name + "Caption"), named(makeLabel(), name),
                    named(makeNote(), name + "Detail")};
    QFont large = tile.value->font();
    large.setPointSizeF(large.pointSizeF() * 1.9);
    large.setBold(true);
    tile.value->setFont(large);
    // Fixed, so that a figure that changes does not lay the page out again.
    tile.detail->setFixedHeight(2 * tile.detail->fontMetrics().lineSpacing() + 2);
    tile.detail->setAlignment(Qt::AlignTop);
    QFrame* const card = makeCard();
    auto* const lines = new QVBoxLayout(card);
    lines->setContentsMargins(12, 6, 8, 4);
    lines->setSpacing(0);
    for (QLabel* label : {tile.caption, tile.value, tile.detail}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        lines->addWidget(label);
    }
    row->addWidget(card, 1);
    return tile;
}

void Dashboard::refresh(const Snapshot& snapshot) {
    showRate(snapshot);
    showCredit(snapshot);
    showShares(snapshot.session().shares);
    showPower(snapshot);
    showDevices(snapshot);
    rateChart_->refresh();
    otherChart_->refresh();
}

void Dashboard::showRate(const Snapshot& snapshot) const {
    const auto any = [&snapshot](auto... states) {
        return std::ranges::any_of(snapshot.devices,
                                   [&](const DeviceSnapshot& d) { return ((d.state == states) || ...); });
    };
    using enum DeviceState;
    if (!snapshot.active()) {
        say(rate_.caption, snapshot.state == Snapshot::State::Stopping ? tr("Stopping…") : tr("Not mining"),
            Tone::Quiet);
    } else if (snapshot.state == Snapshot::State::Paused) {
        say(rate_.caption, snapshot.pauseReason, Tone::Warning);
    } else if (snapshot.awaitingGpus || any(Failed, SetAside, NotResponding, Recovering, Cooling)) {
        say(rate_.caption, tr("A device needs attention"), Tone::Bad);
    } else if (any(Mining)) {
        say(rate_.caption,
            (snapshot.session().source.practice ? tr("Practising %1") : tr("Mining %1"))
                .arg(snapshot.session().algorithm->name),
            Tone::Good);
    } else {
        say(rate_.caption, any(Starting) ? tr("Starting…") : tr("Waiting for work"),
            any(Starting) ? Tone::Quiet : Tone::Warning);
    }
    const Rates rates = snapshot.session().rates;
    rate_.value->setText(formatRate(rates.now));
    rate_.detail->setText(tr("60 s: %1").arg(orDash(rates.minute, formatRate)) + '\n' +
                          tr("15 min: %1").arg(orDash(rates.quarterHour, formatRate)));
}

void Dashboard::showCredit(const Snapshot& snapshot) const {
    const SessionSnapshot::Credit credit = snapshot.session().credit();
    credit_.caption->setText(snapshot.session().source.practice ? tr("Credited, but not paid")
                                                                : tr("Credited by the pool"));
    credit_.value->setText(snapshot.session().hashes > 0 ? formatRate(credit.rate) : "–");
    const QString range = tr("%1 to %2").arg(formatRate(credit.low), formatRate(credit.high));
    if (snapshot.session().hashes == 0) {
        say(credit_.detail, tr("Known once shares come in"), Tone::Quiet);
    } else if (credit.rate < credit.low) {
        say(credit_.detail, tr("Below the usual range of luck:") + '\n' + range, Tone::Warning);
    } else {
        say(credit_.detail, tr("Usual range of luck:") + '\n' + range, Tone::Quiet);
    }
}

void Dashboard::showShares(const ShareTotals& shares) const {
    const auto count = [&shares](Outcome outcome) {
        return QLocale().toString(static_cast<qulonglong>(shares[outcome]));
    };
    shares_.value->setText(count(Outcome::Accepted));
    QStringList lines{tr("Rejected: %1 · Stale: %2").arg(count(Outcome::Rejected), count(Outcome::Stale))};
    if (shares.blocks > 0) {
        lines << tr("Blocks found: %1").arg(shares.blocks);
    } else if (const u64 lost = shares[Outcome::Unanswered] + shares[Outcome::Dropped] + shares[Outcome::FailedCheck];
               lost > 0) {
        lines << tr("Lost in other ways: %1").arg(lost);
    }
    say(shares_.detail, lines.join('\n'),
        shares[Outcome::Rejected] * 20 > shares[Outcome::Accepted] ? Tone::Warning : Tone::Quiet);
}

void Dashboard::showPower(const Snapshot& snapshot) {
    const std::optional<double> watts = snapshot.watts();
    power_.value->setText(orDash(watts, formatWatts));
    if (!watts) {
        power_.detail->setText(tr("Known while a GPU mines"));
        return;
    }
    std::optional<double> hottest;
    for (const DeviceSnapshot& device : snapshot.devices) {
        hottest = std::max(hottest, device.sensors.celsius);
    }
    const Appearance& appearance = controller().settings().appearance;
    const auto money = [&appearance](double kilowattHours) {
        return (QLocale().toString(kilowattHours * appearance.pricePerKwh, 'f', 2) + ' ' + appearance.currency)
            .trimmed();
    };
    const QString cost = appearance.pricePerKwh > 0
                             ? tr("%1 a day · %2 so far").arg(money(*watts * 24 / 1000), money(snapshot.kilowattHours))
                             : tr("No price is set");
    power_.detail->setText(orDash(hottest, formatCelsius) + " · " +
                           formatEfficiency(snapshot.session().rates.now / std::max(*watts, 1.0)) + '\n' + cost);
}

void Dashboard::showDevices(const Snapshot& snapshot) {
    QList<QStringList> rows;
    for (const DeviceSnapshot& device : snapshot.devices) {
        const bool mining = device.state == DeviceState::Mining;
        const std::optional<double> watts = device.sensors.watts;
        QString state = mining && device.worker().tuning.running() ? tr("mining and tuning") : nameOf(device.state);
        if (const QString why = device.problem.isEmpty() ? device.worker().refusal : device.problem; !why.isEmpty()) {
            state = "⚠ " + state + ": " + why;
        }
        rows.append(
            {titleOf(device.info), device.state == DeviceState::Off ? "–" : formatRate(device.worker().rates.now),
             orDash(device.worker().rates.minute, formatRate), orDash(device.worker().rates.quarterHour, formatRate),
             device.memoryUsedBytes() > 0 ? formatBytes(device.memoryUsedBytes()) : "–",
             device.worker().facts.lanes > 0 ? QLocale().toString(device.worker().facts.lanes) : "–",
             orDash(device.sensors.celsius, formatCelsius), orDash(watts, formatWatts),
             mining && watts > 0 ? formatEfficiency(device.worker().rates.now / *watts) : "–", state});
    }
    devices_->setRows(rows);
    const int rowsInView = std::clamp(height() / 4 / devices_->verticalHeader()->defaultSectionSize(), 1,
                                      std::max(devices_->rowCount(), 1));
    const QScrollBar* const bar = devices_->horizontalScrollBar();
    devices_->setFixedHeight(devices_->horizontalHeader()->height() +
                             rowsInView * devices_->verticalHeader()->defaultSectionSize() +
                             (bar->maximum() > 0 ? bar->sizeHint().height() : 0) + 4);
}

} // namespace adit::ui
