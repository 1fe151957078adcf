#pragma once

#include "engine/sources/pool.h"

#include <QNetworkProxy>
#include <QSslCertificate>
#include <QSslConfiguration>

// How every connection to a pool or node is made and secured.
namespace adit {

// Never the system's proxy: only the user's own.
QNetworkProxy proxyFor(const SourceSetup& setup);

// Verifies against the system's authorities, unless a fingerprint is pinned or the user has said not to.
QSslConfiguration tlsFor(const Pool& pool);

// Empty unless a fingerprint is pinned and this certificate has another. Ask before anything is sent.
QString pinMismatch(const Pool& pool, const QSslCertificate& certificate);

// Takes colons and spaces. Throws an InputError.
QByteArray parseFingerprint(const QString& text);

} // namespace adit
