#include "ui/settings/pools_section.h"

#include "engine/base/text.h"
#include "engine/sources/factory.h"

#include <QScopedValueRollback>

namespace adit::ui {

PoolsSection::PoolsSection(Settings& draft) : Section(draft) {
    list_->setFixedWidth(210);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    onLoad([this] { showList(); });
    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        if (!loading()) {
            load();
        }
    });
    const auto button = [this](const QString& name, const QString& text,
                               const std::function<int(std::vector<Pool>&, int)>& change) {
        return makeButton(name, text, [this, change] {
            const int row = change(pools(), list_->currentRow());
            load();
            list_->setCurrentRow(row);
        });
    };
    auto* const left = new QVBoxLayout;
    left->addWidget(list_);
    left->addWidget(button("addPool", tr("Add a Backup"), [this](std::vector<Pool>& all, int) {
        all.emplace_back();
        findChild<QLineEdit*>("url")->setFocus();
        return static_cast<int>(all.size() - 1);
    }));
    left->addWidget(button("raisePool", tr("Move Up"), [](std::vector<Pool>& all, int row) {
        std::swap(all[row], all[std::max(row - 1, 0)]);
        return std::max(row - 1, 0);
    }));
    left->addWidget(button("removePool", tr("Remove"), [](std::vector<Pool>& all, int row) {
        all.erase(all.begin() + row);
        return 0;
    }));
    auto* const row = new QHBoxLayout;
    row->addLayout(left);
    row->addLayout(makePoolForm(), 1);
    auto* const column = new QVBoxLayout(this);
    column->addLayout(makeWalletForm());
    column->addLayout(row);
    onLoad([this] { checkPool(); });
}

QLineEdit* PoolsSection::field(const QString& name, const QString& hint, const Place<QString>& place) {
    QLineEdit* const edit = lineEdit(name, place);
    edit->setPlaceholderText(hint);
    edit->setAccessibleName(hint);
    connect(edit, &QLineEdit::textEdited, this, &PoolsSection::checkPool);
    return edit;
}

QLineEdit* PoolsSection::leadingField(const QString& name, const QString& hint, const std::function<QString()>& get,
                                      const std::function<void(const QString&)>& set) {
    QLineEdit* const edit = named(new QLineEdit, name);
    edit->setPlaceholderText(hint);
    const auto before = std::make_shared<std::optional<Profile>>();
    const auto typed = std::make_shared<Profile>();
    onLoad([=, this] {
        if (typing_ != edit) {
            before->reset();
            edit->setText(get());
        }
    });
    connect(edit, &QLineEdit::textEdited, this, [=, this](const QString& text) {
        if (!before->has_value() || *typed != draft().profile()) {
            *before = draft().profile();
        }
        draft().profile() = before->value_or(Profile());
        set(cleanPasted(text));
        *typed = draft().profile();
        const QScopedValueRollback typing(typing_, edit);
        load();
    });
    return edit;
}

QLayout* PoolsSection::makeWalletForm() {
    const auto wallet = [this]() -> Wallet& { return draft().profile().wallet; };
    auto* const form = new QFormLayout;
    form->addRow(tr("Wallet"),
                 leadingField(
                     "profileWallet", tr("The address that your pools pay"), [wallet] { return wallet().address; },
                     [this, wallet](const QString& text) {
                         draft().profile().replaceAccount(QString(wallet().address), text);
                     }));
    form->addRow(tr("Worker"),
                 field("worker", tr("A name for this computer"), [wallet]() -> QString& { return wallet().worker; }));
    if (hasMemos()) {
        form->addRow(tr("Exchange memo"), field("memo", tr("Only if your exchange gave you one"),
                                                [wallet]() -> QString& { return wallet().memo; }));
    }
    form->addRow(tr("Proxy"),
                 field("proxy", "socks5://host:port", [this]() -> QString& { return draft().profile().proxy; }));
    const auto number = [this](const QString& name, const QString& title, double most, int decimals,
                               const QString& unit, double Profile::*member) {
        return named(numberBox(
                         name, {0, most}, decimals, unit, [this, member] { return draft().profile().*member; },
                         [this, member](double value) { draft().profile().*member = value; }),
                     name, title);
    };
    const QString price = tr("Price of 1 %1").arg(algorithmNamed(draft().profile().algorithm).ticker);
    form->addRow(
        price, makeRow({number("coinPrice", price, 1e9, 6, draft().appearance.price.currency, &Profile::coinPrice),
                        makeLabel(tr("Pool's fee")), number("fee", tr("Pool's fee"), 100, 2, "%", &Profile::feePercent),
                        makeLabel(tr("Only for the estimates"), Tone::Quiet), nullptr}));
    if (hasMemos()) {
        form->addRow(tr("Algorithm"), comboBox("pow",
                                               {{tr("As the pool's work says, also after the fork"), ""},
                                                {"argon2id", "argon2id"},
                                                {"blake2b", "blake2b"}},
                                               [this]() -> QString& { return draft().profile().pow; }));
    }
    return form;
}

QLayout* PoolsSection::makePoolForm() {
    const auto of = [this](QString Pool::*member) { return [this, member]() -> QString& { return pool().*member; }; };
    const auto own = [this](QString Wallet::*member) {
        return [this, member]() -> QString& { return pool().wallet.*member; };
    };
    auto* const form = new QFormLayout;
    const auto addRow = [this, form](const QString& title, QWidget* edit, const std::function<bool()>& shown) {
        form->addRow(title, edit);
        onLoad([=] { form->setRowVisible(edit, shown()); });
    };
    const auto atNode = [this] { return pool().isNode(); };
    const auto atPool = [this] { return !pool().isNode(); };
    form->addRow(tr("Address"), leadingField(
                                    "url", "stratum+tcp://host:port", [this] { return pool().url; },
                                    [this](const QString& text) { pool() = movedTo(pool(), text); }));
    form->addRow(tr("Other wallet"),
                 leadingField(
                     "user", tr("Only if this pool is to pay another wallet or account"),
                     [this] { return pool().wallet.address; },
                     [this](const QString& text) {
                         Wallet& paid = pool().wallet;
                         paid = {text, sameAccount(paid.address, text) ? paid.memo : QString(), paid.worker};
                     }));
    addRow(tr("Other worker"), field("ownWorker", tr("Only if the name differs here"), own(&Wallet::worker)), atPool);
    addRow(tr("Other memo"), field("ownMemo", tr("Only if the exchange gave one for this login"), own(&Wallet::memo)),
           [this] { return hasMemos() && !(pool().wallet.address + pool().wallet.memo).isEmpty(); });
    addRow(tr("RPC user"), field("rpcUser", tr("From the node's configuration"), of(&Pool::rpcUser)),
           [this] { return pool().isNode() && !hasMemos(); });
    QLineEdit* const password = field("password", tr("Most pools need none"), of(&Pool::password));
    password->setEchoMode(QLineEdit::PasswordEchoOnEdit);
    form->addRow(tr("Password"), password);
    addRow(tr("Cookie file"),
           field("cookie", tr("The path of the login file that your node writes; often found by itself"),
                 of(&Pool::cookieFile)),
           atNode);
    addRow(tr("TLS fingerprint"),
           field("fingerprint", tr("Only if the pool publishes its certificate's fingerprint"), of(&Pool::fingerprint)),
           atPool);
    form->addRow(
        {}, checkBox("verifyTls", tr("Verify the TLS certificate"), [this]() -> bool& { return pool().verifyTls; }));
    form->addRow(problem_);
    form->addRow(
        makeNote(tr("Backups take over while the pools above them are down. Adit goes back once those are well.")));
    return form;
}

bool PoolsSection::hasMemos() {
    return algorithmNamed(draft().profile().algorithm).family->hasMemos;
}

void PoolsSection::showList() {
    const QSignalBlocker quiet(list_);
    const int row = std::clamp(list_->currentRow(), 0, static_cast<int>(pools().size()) - 1);
    while (list_->count() > std::ssize(pools())) {
        delete list_->takeItem(0);
    }
    const Profile shown = withoutSecrets(draft().profile());
    for (int i = 0; i < std::ssize(shown.pools); ++i) {
        const QString url = shown.pools[i].url.section("://", -1);
        (i < list_->count() ? list_->item(i) : new QListWidgetItem(list_))
            ->setText(QString("%1. %2").arg(i + 1).arg(!url.isEmpty() ? url
                                                       : i == 0       ? Text::tr("Practice")
                                                                      : "…"));
    }
    list_->setCurrentRow(row);
}

void PoolsSection::checkPool() {
    try {
        const Profile& profile = draft().profile();
        const SourceSetup setup =
            prepareSource(algorithmNamed(profile.algorithm), profile.complete(pool()), profile.proxy);
        const QString doubt = doubtAbout(setup);
        say(problem_,
            !doubt.isEmpty() || setup.payee().isEmpty() ? doubt : tr("It pays %1").arg(printable(setup.payee(), 60)),
            doubt.isEmpty() ? Tone::Quiet : Tone::Warning);
    } catch (const InputError& error) {
        say(problem_, messageOf(error), Tone::Bad);
    }
}

std::vector<Pool>& PoolsSection::pools() {
    std::vector<Pool>& all = draft().profile().pools;
    all.resize(std::max<std::size_t>(all.size(), 1));
    return all;
}

Pool& PoolsSection::pool() {
    return pools().at(list_->currentRow());
}

} // namespace adit::ui
