#include "engine/sources/network.h"

#include "engine/base/bytes.h"
#include "engine/base/text.h"

namespace adit {

QNetworkProxy proxyFor(const SourceSetup& setup) {
    if (!setup.proxy) {
        return QNetworkProxy::NoProxy;
    }
    return {QNetworkProxy::Socks5Proxy, setup.proxy->host, setup.proxy->port, setup.proxy->user, setup.proxy->password};
}

QSslConfiguration tlsFor(const Pool& pool) {
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setPeerVerifyMode(pool.verifyTls && pool.fingerprint.isEmpty() ? QSslSocket::VerifyPeer
                                                                                 : QSslSocket::QueryPeer);
    return configuration;
}

QString pinMismatch(const Pool& pool, const QSslCertificate& certificate) {
    const QByteArray seen = certificate.digest(QCryptographicHash::Sha256);
    if (pool.fingerprint.isEmpty() || seen == parseFingerprint(pool.fingerprint)) {
        return {};
    }
    return Text::tr("The certificate's fingerprint is %1, not the one that is pinned").arg(toHex(seen));
}

QByteArray parseFingerprint(const QString& text) {
    return parseHex(cleanPasted(text).remove(':').remove(' '), Text::tr("The TLS fingerprint"), 32);
}

} // namespace adit
