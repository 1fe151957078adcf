#include "engine/base/bytes.h"
#include "engine/pow/algorithm.h"
#include "engine/pow/bitcoin/header.h"
#include "engine/pow/qhash/arithmetic.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

#include <complex>
#include <numbers>

using namespace adit;

// The circuit as the node runs it, on all 2^16 amplitudes. It shares nothing with the sweep.
class StateVector {
public:
    StateVector(const QByteArray& digest, bool oddAngles) {
        amplitudes_[0] = 1;
        const auto halfAngle = [&](int k) {
            return (2 * (static_cast<u8>(digest[k / 2]) >> (k % 2 == 0 ? 4 : 0) & 15) + (oddAngles ? 1 : 0)) *
                   std::numbers::pi / 32;
        };
        for (int layer = 0; layer < 2; ++layer) {
            for (int q = 0; q < 16; ++q) {
                rotate(q, halfAngle(32 * layer + q), halfAngle(32 * layer + 16 + q));
            }
            for (int q = 0; q < 15; ++q) {
                forEachPair(q + 1, [q](std::size_t index, Amplitude& zero, Amplitude& one) {
                    if ((index >> q & 1) != 0) {
                        std::swap(zero, one);
                    }
                });
            }
        }
    }

    qint16 q15(int qubit) {
        double z = 0;
        forEachPair(qubit, [&z](std::size_t, const Amplitude& zero, const Amplitude& one) {
            z += std::norm(zero) - std::norm(one);
        });
        return static_cast<qint16>(std::lround(z * 32768));
    }

private:
    using Amplitude = std::complex<double>;

    template <class Visit> void forEachPair(int qubit, Visit visit) {
        for (std::size_t index = 0; index < amplitudes_.size(); ++index) {
            if ((index >> qubit & 1) == 0) {
                visit(index, amplitudes_[index], amplitudes_[index | 1U << qubit]);
            }
        }
    }

    void rotate(int qubit, double aboutY, double aboutZ) {
        const Amplitude y = std::polar(1.0, aboutY);
        const Amplitude z = std::polar(1.0, aboutZ);
        forEachPair(qubit, [&](std::size_t, Amplitude& zero, Amplitude& one) {
            const Amplitude turnedZero = y.real() * zero - y.imag() * one;
            one = z * (y.imag() * zero + y.real() * one);
            zero = std::conj(z) * turnedZero;
        });
    }

    std::vector<Amplitude> amplitudes_ = std::vector<Amplitude>(1 << 16);
};

class QhashTest : public QObject {
    Q_OBJECT

    const Algorithm& qhash_ = algorithmNamed("qhash");

    static QByteArray byStateVector(const QByteArray& header, QJsonArray& q15) {
        const qhash::Rules rules = qhash::rulesAt(bitcoin::timeOf(header));
        const QByteArray digest = bitcoin::sha256Of(header);
        StateVector state(digest, rules.oddAngles != 0);
        QByteArray expectations;
        for (int qubit = 0; qubit < 16; ++qubit) {
            q15.append(state.q15(qubit));
            expectations += littleEndian(static_cast<qint16>(q15.last().toInt()));
        }
        return expectations.count('\0') >= rules.zeroByteLimit ? QByteArray(32, '\xff')
                                                               : reversed(bitcoin::sha256Of(digest + expectations));
    }

    [[nodiscard]] QByteArray bySweep(const QByteArray& header) const {
        return qhash_.sweep.digest(header.left(76), qFromLittleEndian<u32>(header.constData() + 76));
    }

private slots:
    void bothFormsGiveThePublishedHashes() {
        for (const char* group : {"real", "synthetic"}) {
            for (const QJsonValue vector : testing::vectors("qhash.json")[group].toArray()) {
                const QByteArray header = testing::fromHex(vector["header"]);
                QJsonArray q15;
                QCOMPARE(toHex(byStateVector(header, q15)), vector["hash"].toString());
                QCOMPARE(q15, vector["q15"].toArray());
                QCOMPARE(toHex(bySweep(header)), vector["hash"].toString());
            }
        }
    }

    void theSweepEqualsTheStateVectorOnRandomHeaders() {
        QRandomGenerator random(1);
        for (int i = 0; i < 10; ++i) {
            const QByteArray header = bitcoin::withNonce(qhash_.knownAnswer.header, random.generate());
            QJsonArray q15;
            QCOMPARE(bySweep(header), byStateVector(header, q15));
        }
    }

    void aMadeUpWordIsNoRoundingError() {
        QVERIFY(qhash_.sweep.mayReport(qhash_.knownAnswer.header, qhash_.knownAnswer.nonce, 0));
        QVERIFY(!qhash_.sweep.mayReport(qhash_.knownAnswer.header, qhash_.knownAnswer.nonce + 1, 0));
    }

    void otherTasksAreRefusedAndNeverRolledInto() {
        const auto refusal = [this](u32 version) {
            return testing::errorOf([&] { qhash_.vet(bitcoin::withVersion(qhash_.knownAnswer.header, version)); });
        };
        ADIT_VERIFY_CONTAINS(refusal(0x40100004), "task 1");
        QCOMPARE(refusal(0x20100004), "");
        const std::vector<u32> versions =
            bitcoin::rolledVersions(littleEndian(0x40000004U), qhash_.rollableVersionBits);
        QCOMPARE(versions.size(), bitcoin::kRolledVersions);
        QCOMPARE(qhash_.rollableVersionBits & 0xfff00000, 0);
        for (const u32 version : versions) {
            QCOMPARE(refusal(version), "");
        }
    }
};

ADIT_TEST(QhashTest)
#include "qhash_test.moc"
