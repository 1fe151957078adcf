#include "tests/support/lines.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace adit;
using testing::describeLogins;
using testing::planOf;
using testing::savedAs;

class PayeeTest : public QObject {
    Q_OBJECT

    struct Example {
        const char* saved;
        const char* line;
        const char* expected;
    };

    static void check(std::initializer_list<Example> examples) {
        for (const auto& [saved, line, expected] : examples) {
            QString result;
            const QString error = testing::errorOf([&, saved = saved, line = line] {
                result = describeLogins(planOf(line, savedAs(saved), Purpose::Other).profile);
            });
            QVERIFY2(result == expected, qPrintable(QString("%1 gives %2%3").arg(line, result, error)));
        }
    }

    // Options for up to three of five hosts. Every secret names the host that it was written for.
    static QString randomLine(QRandomGenerator& random, const QString& wallet, const QString& layer, bool listsPools) {
        const auto sometimes = [&random](const QString& text) { return random.bounded(2) == 0 ? text : QString(); };
        QString line = random.bounded(3) == 0 ? QString() : " --wallet " + wallet + sometimes(".rig");
        const int first = random.bounded(5);
        const bool namesWallet = !line.isEmpty();
        for (int count = listsPools ? random.bounded(1, 4) : 0; count > 0; --count) {
            const int number = (first + count) % 5;
            const QString host = QString("host%1").arg(number);
            const QString login = layer + "own" + host;
            const QString secret = layer + "secret" + host;
            const QString scheme = number < 2 ? "http://" : "";
            const std::array forms{QString("%1:1").arg(scheme + host),
                                   QString("%1%2:%3@%4:1").arg(scheme, login, secret, host),
                                   QString("%1:1 -O %2:%3").arg(scheme + host, login, secret),
                                   QString("%1:1 -u %2 -p %3").arg(scheme + host, login, secret)};
            // A line's only login is for all its pools, so a pool goes without one only where there is a wallet.
            line += " -o " + forms.at(first == 0 ? 3 : random.bounded(namesWallet ? 0 : 1, 3));
        }
        return line + sometimes(" -w den");
    }

private slots:
    void aNewWalletReachesAllThatSharedTheOldOne() {
        check({{"-o http://n:1 -O rpc:pw --address OLD", "--wallet NEW", "http://n:1 NEW rpc=rpc pass=pw"},
               {"-o a:1 -u OLD.x -o b:1 -u solo:OLD.y -o c:1 -u ann", "--wallet NEW",
                "a:1 NEW | b:1 solo:NEW.y | c:1 ann"},
               {"-o a:1 -o http://n:1 --wallet OLD -w den", "-u NEW", "a:1 NEW.den | http://n:1 NEW"},
               {"-o a:1 -u OLD", "-o b:1", "b:1 OLD"},
               {"-o http://n:1 --address OLD -o a:1 -u ann", "--address NEW", "http://n:1 NEW | a:1 ann"},
               {"-o a:1 -u OLD", "-a sha256d -o b:1", "b:1"}});
    }

    void aMemoStaysWithItsAddress() {
        const char* const saved = "-a argon2id -o a:1 -o b:1 -u @exchange --memo 42";
        check({{saved, "-u @ann", "a:1 @ann | b:1 @ann"},
               {saved, "-o @ann:x@c:1", "c:1 @ann pass=x"},
               {saved, "-o c:1 -u @exchange", "c:1 @exchange memo=42"},
               {saved, "-o a:1 -u @ann -o b:1 -u @exchange", "a:1 @ann | b:1 @exchange memo=42"},
               {saved, "--memo 7", "a:1 @exchange memo=7 | b:1 @exchange memo=7"}});
    }

    void eachPoolGetsItsOwnLoginAndNoOthersSecret() {
        check({{"", "-o a:1 -o b:1 -u ann -p pw", "a:1 ann pass=pw | b:1 ann pass=pw"},
               {"", "-o a:1 -o b:1 -u ann -u bob -p one -p two", "a:1 ann pass=one | b:1 bob pass=two"},
               {"", "-o a:1 -O ann:pw -o b:1 -u bob", "a:1 ann pass=pw | b:1 bob"},
               {"", "-o http://n:1 -u rpc -p pw --wallet NEW -o a:1", "http://n:1 NEW rpc=rpc pass=pw | a:1 NEW"},
               {"", "-o http://rpc:pw@n:1 --address NEW -o a:1 -u ann", "http://n:1 NEW rpc=rpc pass=pw | a:1 ann"},
               {"-o a:1 -u ann -p pw", "-o b:1", "b:1 ann"},
               {"-o stratum+ssl://a:1 -u ann -p pw", "-o a:1", "a:1 ann"},
               {"", "-o a:1 -u ann -p pw --override -u bob", "a:1 bob pass=pw"}});
    }

    void whatIsUnclearOrAPlaceholderIsRefused() {
        for (const auto& [line, cause] : {std::pair{"-o a:1 -o b:1 -o c:1 -u ann -u bob", "once for each"},
                                          {"-o http://n:1 -u NEW", "--wallet"},
                                          {"-o http://n:1 -o a:1 --wallet NEW -p hunter22", "not clear which"},
                                          {"-o ann:x@a:1 -u bob", "would not be used"},
                                          {"-o stratum+ssl://a:1 -u ann --tls off", "contradicts"},
                                          {"--profile Qubitcoin -a sha256d", "mines qhash"},
                                          {"--profile Nobody", "Nobody"},
                                          {"--wallet NEW", "no pool to pay"},
                                          {"-o a:1 -u ann --memo 1", "Blocknet only"},
                                          {"-o a:1 -u YOUR_WALLET_ADDRESS.rig", "placeholder"},
                                          {"-o a:1 -u <address>", "placeholder"},
                                          {"-o a:1 -u %WAL%.%RIG%", "placeholder"},
                                          {"-o a:1 -u ${ME}", "placeholder"},
                                          {"-a argon2id -o a:1 -u $WALLET", "placeholder"}}) {
            ADIT_VERIFY_CONTAINS(testing::errorOf([line = line] { planOf(line); }) + " for " + line, cause);
        }
        QCOMPARE(planOf("-a argon2id -o a:1 -u $ann").sources().at(0).payee(), "$ann");
    }

    void onlyGivenPayeesArePaidAndSecretsStayAtTheirHosts() {
        QRandomGenerator random(13);
        int resolved = 0;
        constexpr int kRounds = 1500;
        for (int round = 0; round < kRounds; ++round) {
            const QString saved = randomLine(random, "OLD", "saved", true);
            const QString line = randomLine(random, "NEW", "line", random.bounded(2) == 0);
            const Purpose purpose = round % 2 == 0 ? Purpose::Paste : Purpose::Other;
            Profile profile;
            if (const QString error =
                    testing::errorOf([&] { profile = planOf(line, savedAs(saved), purpose).profile; });
                !error.isEmpty()) {
                continue;
            }
            ++resolved;
            const QByteArray story = (saved + " then" + line + " gives " + describeLogins(profile)).toUtf8();
            for (const Pool& pool : profile.completePools()) {
                const QString account = LoginParts::of(pool.wallet.address).account;
                QVERIFY2(testing::withAddresses(saved + line).contains(account), story);
                QVERIFY2(account != testing::kOldAddress || !line.contains("NEW"), story);
                const QString host = Endpoint::parse(pool.url).host;
                QVERIFY2(pool.password.isEmpty() || pool.password.endsWith(host), story);
                QVERIFY2(pool.rpcUser.isEmpty() || pool.rpcUser.endsWith(host), story);
                const QString written = "lineown" + host;
                QVERIFY2(!line.contains(written) || (pool.isNode() ? pool.rpcUser : account) == written, story);
            }
        }
        QVERIFY2(resolved > kRounds * 3 / 4, QByteArray::number(resolved));
    }
};

ADIT_TEST(PayeeTest)
#include "payee_test.moc"
