#include "engine/sources/pool.h"

#include "engine/base/text.h"

namespace adit {

Pool Pool::cleaned() const {
    Pool pool = *this;
    for (QString* field : {&pool.url, &pool.wallet.address, &pool.wallet.memo, &pool.wallet.worker, &pool.rpcUser,
                           &pool.password, &pool.cookieFile, &pool.fingerprint}) {
        *field = cleanPasted(*field);
    }
    const UrlLogin login = UrlLogin::of(pool.url);
    QString& user = isNode() ? pool.rpcUser : pool.wallet.address;
    user = user.isEmpty() ? login.user : user;
    pool.password = pool.password.isEmpty() ? login.password : pool.password;
    pool.url = login.urlWithout;
    return pool;
}

QString SourceSetup::payee() const {
    if (endpoint.kind == Endpoint::Kind::Practice) {
        return {};
    }
    return pool.wallet.address.isEmpty() ? Text::tr("the node's own wallet") : pool.wallet.toString();
}

QString SourceSetup::toString() const {
    return withPayee(endpoint.toString(), payee());
}

QString withPayee(const QString& url, const QString& payee) {
    return payee.isEmpty() ? url : Text::tr("%1, paying %2").arg(url, printable(payee, 1000));
}

} // namespace adit
