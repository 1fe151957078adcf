#include "ui/settings/pools_section.h"

#include "engine/base/text.h"
#include "engine/sources/factory.h"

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
    left->addWidget(button("addPool", tr("Add a Backup"), [](std::vector<Pool>& all, int) {
        all.push_back({.user = all.front().user,
                       .worker = all.front().worker,
                       .address = all.front().address,
                       .memo = all.front().memo});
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
    auto* const row = new QHBoxLayout(this);
    row->addLayout(left);
    row->addLayout(makeForm(), 1);
    onLoad([this] { checkPool(); });
}

QFormLayout* PoolsSection::makeForm() {
    auto* const form = new QFormLayout;
    const auto field = [this, form](const QString& name, const QString& title, const QString& hint,
                                    const Place<QString>& place) {
        QLineEdit* const edit = lineEdit(name, place);
        edit->setPlaceholderText(hint);
        connect(edit, &QLineEdit::textEdited, this, &PoolsSection::checkPool);
        form->addRow(title, edit);
        return edit;
    };
    const auto of = [this](QString Pool::*member) { return [this, member]() -> QString& { return pool().*member; }; };
    connect(field("url", tr("URL"), "stratum+tcp://host:port", of(&Pool::url)), &QLineEdit::textEdited, this,
            &PoolsSection::showList);
    field("user", tr("Wallet or user"), tr("At a node, its RPC user"), of(&Pool::user));
    field("password", tr("Password"), tr("Most pools need none"), of(&Pool::password))
        ->setEchoMode(QLineEdit::PasswordEchoOnEdit);
    field("worker", tr("Worker"), tr("A name for this computer"), of(&Pool::worker));
    if (algorithmNamed(draft().profile().algorithm).family->hasMemos) {
        field("memo", tr("Exchange memo"), tr("Only if your exchange gave you one"), of(&Pool::memo));
    }
    field("address", tr("Solo address"), tr("Where a node's blocks pay"), of(&Pool::address));
    field("cookie", tr("Cookie file"), tr("A node's, in place of a password"), of(&Pool::cookieFile));
    field("fingerprint", tr("TLS fingerprint"), tr("SHA-256, for a self-signed pool"), of(&Pool::fingerprint));
    form->addRow(
        {}, checkBox("verifyTls", tr("Verify the TLS certificate"), [this]() -> bool& { return pool().verifyTls; }));
    field("proxy", tr("Proxy for all pools"), "socks5://host:port",
          [this]() -> QString& { return draft().profile().proxy; });
    form->addRow(problem_);
    form->addRow(
        makeNote(tr("Backups take over while the pools above them are down. Adit goes back once those are well.")));
    return form;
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
        say(problem_, doubtAbout(prepareSource(algorithmNamed(profile.algorithm), pool(), profile.proxy)),
            Tone::Warning);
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
