#include "ui/pages/dashboard.h"

#include "engine/base/text.h"
#include "engine/mining/summary.h"

#include <QHeaderView>

namespace adit::ui {
namespace {

// The first has no number, as there is mostly no other.
QString suffixOf(std::size_t index) {
    return index == 0 ? QString() : QString::number(index + 1);
}

QStringList deviceRow(const DeviceSnapshot& device, const WorkerSnapshot& worker, const QString& coin) {
    const bool mining = worker.state == DeviceState::Mining;
    const std::optional<double> watts = device.sensors.watts;
    QString state = worker.state == DeviceState::Off    ? Dashboard::tr("not in use")
                    : mining && worker.tuning.running() ? Dashboard::tr("mining and tuning")
                                                        : nameOf(worker.state);
    if (const QString why = device.problem.isEmpty() ? worker.refusal : device.problem; !why.isEmpty()) {
        state = "⚠ " + state + ": " + why;
    }
    const double used = device.memoryUsedBytes();
    const QString whole = formatBytes(static_cast<double>(device.info.memoryBytes));
    return {titleOf(device.info),
            coin,
            worker.state == DeviceState::Off ? "–" : formatRate(worker.rates.now),
            orDash(worker.rates.minute, formatRate),
            orDash(worker.rates.quarterHour, formatRate),
            formatBytes(used) + " / " + whole,
            worker.facts.lanes > 0 ? formatCount(worker.facts.lanes) : "–",
            orDash(device.sensors.celsius, formatCelsius),
            orDash(watts, formatWatts),
            mining && watts > 0 && device.workers.size() == 1 ? formatEfficiency(worker.rates.now / *watts) : "–",
            state};
}

} // namespace

Dashboard::Dashboard(Controller& controller)
    : Page(controller, 900ms),
      otherChart_(
          new HistoryChart(controller, "otherChart",
                           {Metric::Memory, Metric::Lanes, Metric::Celsius, Metric::Watts, Metric::Efficiency})),
      devices_(new Table("devices", tr("Devices"),
                         {tr("Device"), tr("Coin"), tr("Hashrate"), tr("1 min"), tr("15 min"), tr("VRAM"), tr("Lanes"),
                          tr("Temp."), tr("Power"), tr("Efficiency"), tr("State")},
                         2, 9)) {
    for (const auto& [title, seconds] : {std::pair{tr("5 minutes"), 300},
                                         {tr("1 hour"), 3600},
                                         {tr("6 hours"), 21'600},
                                         {tr("24 hours"), 86'400},
                                         {tr("7 days"), 604'800}}) {
        span_->addItem(title, seconds);
    }
    connect(span_, &QComboBox::currentIndexChanged, this, [this] { showCharts(this->controller().coins()); });
    chartRow_->addWidget(otherChart_, 4);
    showCoins(controller.coins());
    column()->addWidget(headline_);
    column()->addLayout(coinColumn_);
    column()->addLayout(chartRow_, 1000);
    column()->addWidget(devices_);
    column()->addStretch(1);
}

QFrame* Dashboard::makeHeadline() {
    QFrame* const card = named(makeCard(), "headlineCard");
    auto* const grid = new QGridLayout(card);
    grid->setContentsMargins(12, 5, 8, 5);
    grid->setVerticalSpacing(0);
    reason_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    grid->addWidget(state_, 0, 0);
    grid->addWidget(reason_, 1, 0);
    for (QLabel* label : {profit_, power_}) {
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(label, label == power_ ? 1 : 0, 1);
    }
    grid->addWidget(makeButton("addCoin", tr("Add a Coin…"), [this] { emit controller().setUpWanted(); }), 0, 2, 2, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return card;
}

void Dashboard::refresh(const Snapshot& snapshot) {
    const std::vector<Profile> coins = controller().coins();
    showHeadline(snapshot);
    showCoins(coins);
    showDevices(snapshot);
    showCharts(coins);
}

void Dashboard::showHeadline(const Snapshot& snapshot) {
    const Headline headline = headlineOf(snapshot);
    const Tone tone =
        std::array{Tone::Plain, Tone::Good, Tone::Warning, Tone::Bad}.at(static_cast<std::size_t>(headline.level));
    say(state_, headline.state, tone);
    setTone(headline_, tone);
    reason_->setText(headline.reason.isEmpty() && !snapshot.active() ? tr("Press Start to begin.") : headline.reason);
    QStringList facts = snapshot.active() ? describePowerAndProfit(snapshot) : QStringList();
    profit_->setText(facts.size() > 1 ? facts.takeLast() : QString());
    if (snapshot.active()) {
        facts.prepend(Text::tr("Up %1").arg(formatDuration(snapshot.uptime)));
    }
    power_->setText(facts.join(" · "));
}

void Dashboard::showCoins(const std::vector<Profile>& coins) {
    while (coinRows_.size() < coins.size()) {
        coinColumn_->addWidget(coinRows_.emplace_back(new CoinRow(controller(), suffixOf(coinRows_.size()))));
    }
    for (std::size_t i = 0; i < coinRows_.size(); ++i) {
        coinRows_[i]->setVisible(i < coins.size());
        if (i < coins.size()) {
            coinRows_[i]->refresh(coins[i]);
        }
    }
}

void Dashboard::showCharts(const std::vector<Profile>& coins) {
    std::vector<const Algorithm*> mined;
    for (const Profile& coin : coins) {
        if (const Algorithm* const algorithm = &controller().algorithmOf(coin);
            std::ranges::count(mined, algorithm) == 0) {
            mined.push_back(algorithm);
        }
    }
    while (rateCharts_.size() < mined.size()) {
        auto* const chart = new HistoryChart(controller(), "rateChart" + suffixOf(rateCharts_.size()), {Metric::Rate});
        chartRow_->insertWidget(static_cast<int>(rateCharts_.size()), chart, 5);
        rateCharts_.push_back(chart);
    }
    const std::chrono::seconds span(span_->currentData().toInt());
    for (std::size_t i = 0; i < rateCharts_.size(); ++i) {
        rateCharts_[i]->follow(i < mined.size() ? std::vector{mined[i]} : decltype(mined)(), span, mined.size() > 1);
    }
    otherChart_->follow(mined, span, false);
    const auto shown = std::ranges::find_if_not(rateCharts_, &QWidget::isHidden);
    (shown != rateCharts_.end() ? *shown : rateCharts_.front())->offer(span_);
}

void Dashboard::showDevices(const Snapshot& snapshot) {
    QList<QStringList> rows;
    for (const DeviceSnapshot& device : snapshot.devices) {
        for (const SessionSnapshot& session : snapshot.sessions) {
            if (const WorkerSnapshot* const worker = device.workerOf(session.id)) {
                rows << deviceRow(device, *worker, snapshot.sessions.size() > 1 ? session.profile : "–");
            }
        }
        if (device.workers.empty()) {
            rows << deviceRow(device, {}, "–");
        }
    }
    const bool anyGpu = !snapshot.devices.empty() && snapshot.devices.front().info.isGpu;
    devices_->horizontalHeaderItem(5)->setText(anyGpu ? tr("VRAM") : tr("RAM"));
    devices_->setRows(rows);
    devices_->setHidden(rows.isEmpty());
    const bool charted = !otherChart_->isHidden();
    devices_->fitRows(
        std::max(window()->height() / (charted ? 6 : 3) / devices_->verticalHeader()->defaultSectionSize(), 3));
}

} // namespace adit::ui
