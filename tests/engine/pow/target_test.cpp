#include "engine/base/bytes.h"
#include "engine/pow/target.h"
#include "tests/support/testing.h"

using namespace adit;

class TargetTest : public QObject {
    Q_OBJECT

    static QString hexOf(const Uint256& number) { return toHex(bytesOf(number)); }

private slots:
    void fromBits() {
        for (const QJsonValue block : testing::vectors("sha256d.json")["real"].toArray()) {
            QCOMPARE(hexOf(targetFromBits(parseHexNumber(block["bits"].toString(), "bits"))),
                     block["target"].toString());
        }
        for (const u32 bits : {0U, 0x1d800001U, 0x22010000U, 0x01003456U, 0xff7fffffU}) {
            ADIT_VERIFY_CONTAINS(testing::errorOf([bits] { targetFromBits(bits); }), "no valid target");
        }
    }

    void fromStratumDifficulty() {
        QCOMPARE(stratumTarget(1), targetFromBits(0x1d00ffff));
        QCOMPARE(hexOf(stratumTarget(0x1p-16)), QString("0000ffff").leftJustified(64, '0'));
        QCOMPARE(hexOf(stratumTarget(1e-20)), QString(64, 'f'));
        QCOMPARE(expectedHashes(stratumTarget(48)), 48 * kHashesPerStratumDifficulty);
    }

    void fromBlocknetDifficulty() {
        for (const QJsonValue entry : testing::vectors("argon2id.json")["targets"].toArray()) {
            QCOMPARE(hexOf(blocknetTarget(entry["difficulty"].toString().toULongLong())), entry["target"].toString());
        }
    }
};

ADIT_TEST(TargetTest)
#include "target_test.moc"
