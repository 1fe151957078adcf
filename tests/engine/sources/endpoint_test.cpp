#include "tests/support/source_watch.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QUrl>

namespace adit::testing {

class EndpointTest : public QObject {
    Q_OBJECT

    static QString pick(QRandomGenerator& random, const QStringList& choices) {
        return choices[random.bounded(choices.size())];
    }
    static QString jumble(QRandomGenerator& random, const QStringList& pieces, int most) {
        QString text;
        for (int count = random.bounded(1, most); count > 0; --count) {
            text += pick(random, pieces);
        }
        return text;
    }

private slots:
    void readsWhatPeoplePaste() {
        const QList<QStringList> cases{
            {"pool.example:3333", "stratum+tcp://pool.example:3333", "", ""},
            {"STRATUM+TLS://Pool.Example:1/", "stratum+ssl://pool.example:1", "", ""},
            {"ssl://[::1]:65535", "stratum+ssl://[::1]:65535", "", ""},
            {"\ufeff stratum+tcp://pool.example:33\u200b33\u00a0\r\n", "stratum+tcp://pool.example:3333", "", ""},
            {"http://rpc:a:b@c@127.0.0.1:8332", "http://127.0.0.1:8332", "rpc", "a:b@c"},
            {"addr.rig/me@mail.example:x@pool.example:1", "stratum+tcp://pool.example:1", "addr.rig/me@mail.example",
             "x"},
            {"https://me:100%sure%21@node.example:443", "https://node.example:443", "me", "100%sure!"},
            {" Practice ", "Practice", "", ""},
            {"", "Practice", "", ""}};
        for (const QStringList& expected : cases) {
            const Endpoint endpoint = Endpoint::parse(expected.first());
            QCOMPARE(QStringList({expected.first(), endpoint.toString(), endpoint.user, endpoint.password}), expected);
        }
    }

    void refusesTheRest() {
        for (const char* url : {"pool.example", "pool.example:0", "pool.example:65536", "pool.example:-1", ":3333",
                                "pool.example:33x", "::1:3333", "a b:1", "h:1/path", "h:1?q", "h:1#f", "ssl://"}) {
            ADIT_VERIFY_CONTAINS(errorOf([&] { Endpoint::parse(url); }), "needs a host and a port");
        }
        ADIT_VERIFY_CONTAINS(errorOf([] { Endpoint::parse("ftp://h:1"); }), "Unknown scheme \"ftp\"");
        ADIT_VERIFY_CONTAINS(errorOf([] { Endpoint::parseProxy("http://h:1"); }), "Unknown scheme \"http\"");
        ADIT_VERIFY_CONTAINS(errorOf([] { Endpoint::parse(QString(3000, 'a')); }), "longer than");
    }

    void anyEscapedLoginComesBackWhole() {
        QRandomGenerator random(1);
        const QStringList pieces{"a", "Z", "4", "@", ":", "/", "%", "%41", "#", "?", " ", "é", "://", "["};
        for (int round = 0; round < 2000; ++round) {
            const QString user = jumble(random, pieces, 8);
            const QString password = jumble(random, pieces, 8);
            const QString scheme = pick(random, {"stratum+tcp://", "stratum+ssl://", "http://", "https://"});
            const QString place =
                pick(random, {"a.example", "10.0.0.1", "[fe80::1]"}) + ':' + QString::number(random.bounded(1, 65536));
            const Endpoint endpoint = Endpoint::parse(scheme + QUrl::toPercentEncoding(user) + ':' +
                                                      QUrl::toPercentEncoding(password) + '@' + place);
            QCOMPARE(QStringList({endpoint.user, endpoint.password, endpoint.toString()}),
                     QStringList({user, password, scheme + place}));
        }
    }

    void noUrlShowsItsPassword() {
        QRandomGenerator random(2);
        const QStringList pieces{"h", ":", "1", ":99999", "/", "[", "]", "://", "ssl", " ", "%", "@", "."};
        for (int round = 0; round < 5000; ++round) {
            const QString url = jumble(random, pieces, 4) + "me:hunter2@" + jumble(random, pieces, 6);
            QString shown;
            const QString error = errorOf([&] { shown = Endpoint::parse(url).toString(); });
            QVERIFY2(!(shown + error).isEmpty() && !(shown + error).contains("hunter2"), qPrintable(url));
        }
    }

    void checksASetupBeforeConnecting() {
        const auto refusal = [](const Pool& pool) { return errorOf([&] { quickSetup("sha256d", pool); }); };
        ADIT_VERIFY_CONTAINS(refusal({.url = "h:1"}), "needs the wallet");
        ADIT_VERIFY_CONTAINS(refusal({.url = "http://h:1"}), "needs the address");
        ADIT_VERIFY_CONTAINS(refusal({.url = "ssl://h:1", .wallet = {"u"}, .fingerprint = "abcd"}), "64 hex digits");
        ADIT_VERIFY_CONTAINS(refusal({.url = "h:1", .wallet = {"u"}, .fingerprint = QString(64, 'a')}),
                             "stratum+ssl://");
        ADIT_VERIFY_CONTAINS(refusal({.password = "d=0"}), "d must be");
    }

    void onlyDoubtsAnOddWallet() {
        const auto doubt = [](const QString& user) { return doubtAbout(quickSetup("qhash", {"h:1", {user}})); };
        QCOMPARE(doubt("bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4.rig/mail"), "");
        QCOMPARE(doubt("account.rig"), "");
        ADIT_VERIFY_CONTAINS(doubt("QTC:bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t5.rig"), "checksum");
    }
};

ADIT_TEST(EndpointTest)

} // namespace adit::testing

#include "endpoint_test.moc"
