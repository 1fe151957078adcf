#include "engine/base/text.h"
#include "engine/stats/history.h"
#include "engine/stats/rate_meter.h"
#include "tests/support/testing.h"

#include <cmath>

using namespace adit;

class StatsTest : public QObject {
    Q_OBJECT

    static constexpr qint64 kNoon = 1'798'891'200;
    const History::Key key_{"qhash", "GPU 0"};

    [[nodiscard]] std::vector<Sample> bucketsOf(const History& history, qint64 now, qint64 span) const {
        return history.buckets("qhash", now, span, 300).at("GPU 0");
    }

private slots:
    void ratesGoByMeasuredTime() {
        RateMeter meter;
        Clock::time_point at;
        double total = 0;
        for (int step = 0; step < 200; ++step) {
            const Milliseconds gap = step % 2 == 0 ? 100ms : 700ms;
            meter.sample(at += gap, total += (step < 150 ? 5 : 10) * Seconds(gap).count());
        }
        QCOMPARE(meter.rates().tenSeconds.value_or(0), 10.0);
        QVERIFY(std::abs(meter.rates().minute.value_or(0) - 20.0 / 3) < 0.1);
        QVERIFY(!meter.rates().quarterHour);
    }

    void historyHasGapsAndEveryShareOnce() {
        History history;
        for (qint64 second = 0; second < 200; second += second == 49 ? 101 : 1) {
            history.add(key_, {kNoon + second, 1, {7, 0, 0, std::nan(""), 2}, 1});
        }
        for (const qint64 span : {300, 3600, 86'400}) {
            double shares = 0;
            std::ranges::for_each(bucketsOf(history, kNoon + 199, span),
                                  [&](const Sample& bucket) { shares += bucket.accepted; });
            QCOMPARE(shares, 100);
        }
        const std::vector<Sample> seconds = bucketsOf(history, kNoon + 299, 300);
        QCOMPARE(seconds[49].value(Metric::Efficiency), 3.5);
        QVERIFY(std::isnan(seconds[50].value(Metric::Rate)) && std::isnan(seconds[49].value(Metric::Celsius)));
        QVERIFY(history.buckets("sha256d", kNoon, 300, 300).empty());
    }

    void historyIsBoundedAndRestorable() {
        History history;
        const qint64 end = kNoon + 2 * History::kKeptMinutes * 60;
        for (qint64 time = kNoon; time <= end; time += 60) {
            history.add(key_, {time, 1, {3}});
        }
        const History::Minutes minutes = history.takeChanged();
        QCOMPARE(minutes.size(), History::kKeptMinutes);
        QVERIFY(history.takeChanged().empty());
        History restored;
        restored.restore(minutes);
        QVERIFY(std::ranges::all_of(bucketsOf(restored, end, 86'400),
                                    [](const Sample& bucket) { return bucket.value(Metric::Rate) == 3; }));
    }

    void aRestartKeepsTheSecondsThatWereMined() {
        History first;
        History second;
        for (qint64 time = kNoon + 10; time < kNoon + 30; ++time) {
            first.add(key_, {time, 1, {3}, 1});
            second.add(key_, {time + 22, 1, {3}, 1});
        }
        second.restore(first.takeChanged());
        const std::vector<Sample> seconds = bucketsOf(second, kNoon + 299, 300);
        double shares = 0;
        for (int i = 0; i < 300; ++i) {
            QCOMPARE(seconds[i].weight > 0, (i >= 10 && i < 30) || (i >= 32 && i < 52));
            shares += seconds[i].accepted;
        }
        QCOMPARE(shares, 40);
        QCOMPARE(second.firstSince("qhash", 0).value_or(0), kNoon + 10);
        QCOMPARE(second.ratesBetween("qhash", kNoon + 45, kNoon + 60, 2), std::vector<double>(3, 3));
    }

    void aWrongClockCostsNoHistory() {
        History history;
        const qint64 year = 365LL * 86'400;
        for (const qint64 time :
             {kNoon, kNoon + year, kNoon + 60, kNoon - year, kNoon + 180, kNoon + 120, kNoon + 121}) {
            history.add(key_, {time, 1, {3}, 1});
        }
        for (const qint64 span : {300, 86'400}) {
            double shares = 0;
            std::ranges::for_each(bucketsOf(history, kNoon + 199, span),
                                  [&](const Sample& bucket) { shares += bucket.accepted; });
            QCOMPARE(shares, 5);
        }
        QCOMPARE(history.takeChanged().size(), 6);
    }

    void halfAnEmojiDoesNotStopTheCleaning() {
        QCOMPARE(printable(QChar(0xd83d) + QString("\033[2J\nforged")), "\ufffd [2J forged");
        const QString cut = printable("a\n\U0001F600\U0001F600\n", 3);
        QVERIFY2(cut.isValidUtf16() && !cut.contains('\n'), qPrintable(cut));
    }

    void figuresAndForeignTextAreFitToShow() {
        QCOMPARE(formatRate(5.9549e9), "5.95 GH/s");
        QCOMPARE(formatRate(999.7), "1.00 kH/s");
        QCOMPARE(formatRate(68.12), "68.1 H/s");
        QCOMPARE(printable(QString("a\r\n\033[2Jb") + QChar(0x202e)), "a [2Jb ");
        QCOMPARE(cleanPasted(QChar(0xfeff) + QString("\u00a0 wal\u200blet\r\n")), "wallet");
    }
};

ADIT_TEST(StatsTest)
#include "stats_test.moc"
