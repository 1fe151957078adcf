#include "engine/base/bytes.h"
#include "engine/sources/blocknet/address.h"
#include "engine/sources/node/address.h"
#include "tests/support/testing.h"

namespace adit::testing {

class AddressTest : public QObject {
    Q_OBJECT

    const QJsonObject blocknet_ = vectors("addresses-blocknet.json");
    const QString wallet_ = blocknet_["valid"][0]["address"].toString();

    // The address, its script and its networks. Those in Bech32 are from BIP173 and BIP350.
    const QList<QStringList> bitcoin_{
        {"1A1zP1eP5QGefi2DMPTfTL5SLmv7DivfNa", "76a91462e907b15cbf27d5425399ebf6f0fb50ebb88f1888ac", "main"},
        {"3J98t1WpEZ73CNmQviecrnyiWrnqRhWNLy", "a914b472a266d0bd89c13706a4132ccfb16f7c3b9fcb87", "main"},
        {"mipcBbFg9gMiCh81Kj8tqqdgoZub1ZJRfn", "76a914243f1394f44554f4ce3fd68649c19adc483ce92488ac", "test", "regtest"},
        {"2MzQwSSnBHWHqSAqtTVQ6v47XtaisrJa1Vc", "a9144e9f39ca4688ff102128ea4ccda34105324305b087", "test", "regtest"},
        {"BC1QW508D6QEJXTDG4Y5R3ZARVARY0C5XW7KV8F3T4", "0014751e76e8199196d454941c45d1b3a323f1433bd6", "main"},
        {"bcrt1qw508d6qejxtdg4y5r3zarvary0c5xw7kygt080", "0014751e76e8199196d454941c45d1b3a323f1433bd6", "regtest"},
        {"tb1qrp33g0q5c5txsp9arysrx4k6zdkfs4nce4xj0gdcccefvpysxf3q0sl5k7",
         "00201863143c14c5166804bd19203356da136c985678cd4d27a1b8c6329604903262", "test"},
        {"tb1pqqqqp399et2xygdj5xreqhjjvcmzhxw4aywxecjdzew6hylgvsesf3hn0c",
         "5120000000c4a5cad46221b2a187905e5266362b99d5e91c6ce24d165dab93e86433", "test"},
        {"bc1p0xlxvlhemja6c4dqv22uapctqupfhlxm9h8z3k2e72q4k9hcz7vqzk5jj0",
         "512079be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798", "main"}};

    static QString bitcoinRefusal(const QString& address) {
        return errorOf([&] { bitcoin::Payee::parse(address); });
    }
    static QString loginRefusal(const Wallet& wallet) {
        return errorOf([&] { blocknet::Login::parse(wallet); });
    }

private slots:
    void turnsBitcoinAddressesIntoScripts() {
        for (const QStringList& expected : bitcoin_) {
            const auto payee = bitcoin::Payee::parse(expected.first());
            QCOMPARE(QStringList({expected.first(), toHex(payee.script)}) + payee.networks, expected);
        }
    }

    void catchesEveryWrongOrMissingCharacter() {
        for (const QStringList& known : bitcoin_) {
            const QString& address = known.first();
            for (qsizetype i = 0; i < address.size(); ++i) {
                QVERIFY(!bitcoinRefusal(QString(address).replace(i, 1, address[i] == '7' ? '8' : '7')).isEmpty());
                QVERIFY(!bitcoinRefusal(QString(address).remove(i, 1)).isEmpty());
            }
        }
    }

    void refusesWhatBip350Does_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("bc1p0xlxvlhemja6c4dqv22uapctqupfhlxm9h8z3k2e72q4k9hcz7vqh2y7hd") << "checksum"; // not Bech32m
        QTest::newRow("bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kemeawh") << "checksum";                     // not Bech32
        QTest::newRow("bc1p38j9r5y49hruaue7wxjce0updqjuyyx0kh56v8s25huc6995vvpql3jow4") << "cannot contain \"o\"";
        QTest::newRow("BC130XLXVLHEMJA6C4DQV22UAPCTQUPFHLXM9H8Z3K2E72Q4K9HCZ7VQ7ZWS8R") << "no kind";
        QTest::newRow("bc1pw5dgrnzv") << "no kind";
        QTest::newRow("BC1QR508D6QEJXTDG4Y5R3ZARVARYV98GJ9P") << "no kind";
        QTest::newRow("tb1p0xlxvlhemja6c4dqv22uapctqupfhlxm9h8z3k2e72q4k9hcz7vq47Zagq") << "mixes";
        QTest::newRow("bc1p0xlxvlhemja6c4dqv22uapctqupfhlxm9h8z3k2e72q4k9hcz7v07qwwzcrf") << "no kind"; // padding
        QTest::newRow("tb1p0xlxvlhemja6c4dqv22uapctqupfhlxm9h8z3k2e72q4k9hcz7vpggkg4j") << "no kind";   // padding
        QTest::newRow("bc1gmk9yu") << "checksum";
        // Well formed, but anyone could spend what it is paid.
        QTest::newRow("bc1zw508d6qejxtdg4y5r3zarvaryvaxxpcs") << "no kind";
    }
    void refusesWhatBip350Does() {
        QFETCH(QString, reason);
        ADIT_VERIFY_CONTAINS(bitcoinRefusal(QTest::currentDataTag()), reason);
    }

    void agreesWithTheBlocknetVectors() {
        for (const QJsonValue entry : blocknet_["valid"].toArray()) {
            QCOMPARE(blocknet::checkAddress(entry["address"].toString()) == BlocknetNetwork::Main,
                     entry["network"] == QJsonValue("mainnet"));
        }
        const std::map<QString, QString> words{{"empty", "has 0"},           {"base58", "cannot contain"},
                                               {"checksum", "typing"},       {"length", "68 bytes|old form"},
                                               {"spend_key", "invalid key"}, {"view_key", "invalid key"}};
        for (const QJsonValue entry : blocknet_["invalid"].toArray()) {
            ADIT_VERIFY_CONTAINS(loginRefusal({.address = entry["address"].toString()}),
                                 QRegularExpression(words.at(entry["reason"].toString())));
        }
        for (const QJsonValue handle : blocknet_["handles"]["valid"].toArray()) {
            QCOMPARE(blocknet::Login::parse({.address = handle.toString()}).address, handle.toString());
        }
        for (const QJsonValue handle : blocknet_["handles"]["invalid"].toArray()) {
            ADIT_VERIFY_CONTAINS(loginRefusal({.address = handle.toString()}), "A handle is");
        }
    }

    void splitsBlocknetLogins() {
        const auto split = [](const Wallet& wallet) {
            const auto login = blocknet::Login::parse(wallet);
            return QStringList{login.address, login.worker};
        };
        QCOMPARE(split({.address = wallet_}), QStringList({wallet_, "adit"}));
        QCOMPARE(split({.address = "solo:" + wallet_ + ".a.b"}), QStringList({"solo:" + wallet_, "a.b"}));
        QCOMPARE(split({.address = wallet_ + "?memo=1.2", .worker = "w"}), QStringList({wallet_ + "?memo=1.2", "w"}));
        QCOMPARE(split({.address = "solo:@a.b", .worker = QString(70, 'w')}),
                 QStringList({"solo:@a.b", QString(64, 'w')}));
    }

    void limitsMemos() {
        QCOMPARE(loginRefusal({.address = wallet_, .memo = QString(62, u'é')}), "");
        ADIT_VERIFY_CONTAINS(loginRefusal({.address = wallet_, .memo = QString(63, u'é')}), "124 bytes");
        ADIT_VERIFY_CONTAINS(loginRefusal({.address = wallet_, .memo = "a\tb"}), "control");
    }
};

ADIT_TEST(AddressTest)

} // namespace adit::testing

#include "address_test.moc"
