#include "engine/base/bytes.h"
#include "engine/pow/argon2id/arena.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

#include <map>

using namespace adit;
using namespace adit::argon2id;

class RelayTest : public QObject {
    Q_OBJECT

    const QByteArray header_{92, 'r'};

    // Drives an arena as a search does, with random changes of pace and cancelled lanes.
    void mineAtRandom(u32 seed, InstructionSet set, u32 depth) {
        QRandomGenerator random(seed);
        const u32 blocks = 4 * random.bounded(2U, 200U);
        Relay relay(blocks, depth);
        Arena arena(blocks, set, depth);
        // A good record first, so that lanes go on starting together after cancels.
        for (int hash = 0; hash < 100; ++hash) {
            relay.start();
            while (!relay.advance(1).empty()) {
            }
        }
        std::map<u32, u64> nonces; // by lane
        u32 legsInFirstHalf = 1;
        for (u32 finished = 0; finished < 10;) {
            if (random.bounded(5) == 0) {
                legsInFirstHalf = random.bounded(1U, 9U);
            }
            if (const u32 lane = random.bounded(100U); nonces.erase(lane) != 0) {
                relay.cancel(lane);
            }
            if (const std::optional<u32> lane = random.bounded(8) == 0 ? std::nullopt : relay.start()) {
                QVERIFY(nonces.emplace(*lane, random.generate64()).second);
                arena.begin(*lane, header_, nonces[*lane]);
            }
            const std::vector<Relay::Leg> legs = relay.advance(legsInFirstHalf);
            QCOMPARE(legs.size(), nonces.size());
            QVERIFY(arena.run(legs, {}));
            for (const Relay::Leg& leg : legs) {
                QVERIFY(leg.end > leg.begin);
                if (leg.end == blocks) {
                    QCOMPARE(toHex(arena.digest(leg.lane)),
                             toHex(testing::libargon2Hash(blocks, header_, nonces.extract(leg.lane).mapped())));
                    ++finished;
                }
            }
        }
    }

private slots:
    void hashesAreRightAtAnyDepthPaceAndCancel() {
        for (u32 seed = 0; seed < 100; ++seed) {
            for (const InstructionSet set : supportedInstructionSets()) {
                mineAtRandom(seed, set, seed % (kMaxDepth + 1));
            }
        }
    }

    void aFullRelayFinishesAHashWithEachFirstHalf() {
        for (u32 depth = 1; depth <= kMaxDepth; ++depth) {
            Relay relay(1 << 21, depth);
            std::vector<u32> finishedAt;
            for (u32 launch = 0; finishedAt.size() < 5; ++launch) {
                relay.start();
                const std::vector<Relay::Leg> legs = relay.advance(19);
                if (std::ranges::count(legs, 1 << 21, &Relay::Leg::end) != 0) {
                    QCOMPARE(legs.size(), depth + 1);
                    finishedAt.push_back(launch);
                }
            }
            QCOMPARE(finishedAt.back() - finishedAt.front(), 4 * 19);
        }
    }

    void hashesRunAloneOnlyWhileManyAreCancelled() {
        Relay relay(1024, kMaxDepth);
        const auto lanesAfter = [&relay](int finishes) {
            std::vector<Relay::Leg> legs;
            while (finishes > 0) {
                relay.start();
                legs = relay.advance(4);
                finishes -= static_cast<int>(std::ranges::count(legs, 1024, &Relay::Leg::end));
            }
            return legs.size();
        };
        relay.cancel(relay.start().value());
        QCOMPARE(lanesAfter(5), 1);
        QCOMPARE(lanesAfter(200), kMaxDepth + 1);
        // A new block now and then, as in solo mining.
        relay.start();
        for (const Relay::Leg& leg : relay.advance(4)) {
            relay.cancel(leg.lane);
        }
        QCOMPARE(lanesAfter(1), kMaxDepth + 1);
    }

    void stopEndsARun() {
        Arena arena(64, InstructionSet::Portable);
        arena.begin(0, header_, 0);
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!arena.run({{.end = 64}}, stop.get_token()));
    }
};

ADIT_TEST(RelayTest)
#include "relay_test.moc"
