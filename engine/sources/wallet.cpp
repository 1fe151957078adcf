#include "engine/sources/wallet.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRegularExpression>

namespace adit {
namespace {

// Shorter than any address, and longer than most user names.
constexpr const char* kAddressPattern = "[A-Za-z0-9]{26,}";

bool holdsVariable(const QString& text) {
    static const QRegularExpression kVariable(R"(%[A-Za-z_][\w:~,-]*%|![A-Za-z_]\w*!|\$[({]|\A%~?\d\z|\A`)");
    return text.contains(kVariable);
}

bool isPlaceholderWord(const QString& text) {
    static const QRegularExpression kBracketed(R"(\A(<|\[|\{|\.\.\.|…)|\A[xX*_-]{4,}\z)");
    static const QRegularExpression kGaps(R"([\s_-]+)");
    // Pools' pages join words such as these.
    static const QRegularExpression kWords(
        R"(\A(your|put|enter|insert|paste|replace|with|the|my|own|pool|mining|payout|receiving|public|deposit|exchange|coin|)"
        R"(qtc|btc|bnt|qubitcoin|bitcoin|blocknet|rpc|sub)*(wallet|address|addr|wal|user|account|login|handle|memo|password|pass|)"
        R"(worker|rig)(wallet|address|addr|name|id|or|user|goes|here|\d)*\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QString joined = QString(text).remove(kGaps);
    if (text.contains(kBracketed) || !joined.contains(kWords)) {
        return text.contains(kBracketed);
    }
    // People do call their accounts "user", "mywallet" or "account2".
    static const QRegularExpression kNeverAName(
        R"(your|here\z|wallet.*addr|\A(qtc|btc|bnt|payout|mining).*(addr|wallet))",
        QRegularExpression::CaseInsensitiveOption);
    return joined.contains(kNeverAName) || (joined == joined.toUpper() && !joined.back().isDigit());
}

} // namespace

QString Wallet::login() const {
    return worker.isEmpty() || address.isEmpty() ? address : address + '.' + worker;
}

QString Wallet::workerName() const {
    const QString suffix = LoginParts::of(address).suffix;
    return worker.isEmpty() && suffix.startsWith('.') ? suffix.mid(1).section('/', 0, 0) : worker;
}

QString Wallet::toString() const {
    return memo.isEmpty() ? login() : Text::tr("%1 with the memo %2").arg(login(), memo);
}

LoginParts LoginParts::of(const QString& login) {
    // Handles and e-mail addresses hold dots of their own.
    static const QRegularExpression kParts(
        QString(R"(\A(\w{1,12}:)?(%1(?![A-Za-z0-9])|[@$][^?]*|[^/?]*@[^/?]*|[^.+/#,?]*)(\?memo=.*)?(.*)\z)")
            .arg(kAddressPattern),
        QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch parts = kParts.match(login);
    return {parts.captured(1), parts.captured(2), parts.captured(3), parts.captured(4)};
}

bool sameAccount(const QString& login, const QString& other) {
    // Bech32 and most pools' user names ignore case.
    return LoginParts::of(login).account.compare(LoginParts::of(other).account, Qt::CaseInsensitive) == 0;
}

bool looksLikeAddress(const QString& login) {
    static const QRegularExpression kAddress(QRegularExpression::anchoredPattern(kAddressPattern));
    return LoginParts::of(login).account.contains(kAddress);
}

bool isPlaceholder(const QString& text) {
    static const QRegularExpression kShellVariable(R"(\A\$\w+\z)");
    return holdsVariable(text) || text.contains(kShellVariable) || isPlaceholderWord(text);
}

bool isPlaceholderLogin(const QString& login, bool dollarHandles) {
    static const QRegularExpression kPattern(R"(\A(wallet|address|username)\.(worker|(worker|rig)[_-]?(name|id))\z)",
                                             QRegularExpression::CaseInsensitiveOption);
    const LoginParts parts = LoginParts::of(login);
    const QString& account = parts.account;
    if (holdsVariable(account) || isPlaceholder(parts.memo.section('=', 1))) {
        return true;
    }
    const QString name = account.mid(1).section('.', 0, 0);
    if (account.startsWith('$')) {
        return !dollarHandles || isPlaceholderWord(name.toUpper());
    }
    if (account.startsWith('@')) {
        return isPlaceholderWord(name);
    }
    return isPlaceholderWord(account.isEmpty() ? login : account) || login.contains(kPattern);
}

void refusePlaceholders(const Wallet& wallet, bool dollarHandles) {
    if (isPlaceholderLogin(wallet.address, dollarHandles)) {
        throw InputError(
            Text::tr("\"%1\" is a placeholder; put your own wallet in its place").arg(printable(wallet.address, 60)));
    }
    if (isPlaceholder(wallet.memo)) {
        throw InputError(Text::tr("\"%1\" is a placeholder; put your exchange's memo in its place, or leave it out")
                             .arg(printable(wallet.memo, 60)));
    }
}

} // namespace adit
