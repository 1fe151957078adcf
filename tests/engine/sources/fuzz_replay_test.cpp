#include "../../fuzz/targets.h"
#include "engine/base/files.h"
#include "tests/support/testing.h"

#include <QDir>

namespace adit::testing {

// Sends the fuzzers' seeds and findings through their entry points, with no need for clang.
class FuzzReplayTest : public QObject {
    Q_OBJECT

private slots:
    void replays_data() {
        QTest::addColumn<QString>("target");
        for (const auto& entry : fuzz::targets()) {
            QTest::newRow(qPrintable(entry.first)) << entry.first;
        }
    }
    void replays() {
        QFETCH(QString, target);
        const fuzz::Target entry = fuzz::targets().at(target);
        int accepted = 0;
        for (const QFileInfo& file : QDir(sourcePath("tests/data/fuzz/" + target)).entryInfoList(QDir::Files)) {
            const QByteArray input = readFile(file.filePath(), 1 << 16);
            accepted += fuzz::run(entry, input) ? 1 : 0;
            for (qsizetype length = 0; length < input.size(); length += 7) {
                QVERIFY_THROWS_NO_EXCEPTION(fuzz::run(entry, input.left(length)));
            }
        }
        QVERIFY2(accepted > 0, "no seed gets past the parser");
    }
};

ADIT_TEST(FuzzReplayTest)

} // namespace adit::testing

#include "fuzz_replay_test.moc"
