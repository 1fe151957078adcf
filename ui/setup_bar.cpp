#include "ui/setup_bar.h"

#include "engine/settings/command_line.h"
#include "engine/sources/factory.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace adit::ui {
namespace {

// The field is the login at a pool, and the payout address at a node.
QString Pool::*walletField(const QString& url) {
    const bool isNode = cleanPasted(url).startsWith("http", Qt::CaseInsensitive) && url.contains("://");
    return isNode ? &Pool::address : &Pool::user;
}

bool leadsElsewhere(const QString& from, const QString& to) {
    try {
        const Endpoint before = Endpoint::parse(from);
        const Endpoint now = Endpoint::parse(to);
        return before.kind != Endpoint::Kind::Practice && (before.host != now.host || before.kind != now.kind);
    } catch (const InputError&) {
        return from != to;
    }
}

} // namespace

SetupBar::SetupBar(Controller& controller)
    : controller_(controller), test_(makeButton("test", tr("Test Connection"),
                                                [this] {
                                                    say(poolNote_, tr("Connecting…"), Tone::Quiet);
                                                    emit controller_.testConnection(controller_.plan());
                                                })),
      pause_(makeButton("pause", {}, [this] { emit controller_.pause(!controller_.snapshot().pausedByUser); })),
      start_(makeButton("start", {}, [this] { controller_.toggle(); })) {
    for (const Algorithm* algorithm : algorithms()) {
        algorithm_->addItem(algorithm->coin + " · " + algorithm->name, algorithm->name);
    }
    pool_->setPlaceholderText(tr("Empty for Practice"));
    pool_->setToolTip(plainToolTip(tr("stratum+tcp://host:port for a pool, or http://host:port for your own node. You "
                                      "can paste a pool's whole command line here.")));
    pause_->setToolTip(tr("Frees the card's memory, and stays connected"));
    start_->setProperty("primary", true);
    layOut();

    connect(profile_, &QComboBox::textActivated, this, [this](const QString& name) {
        Settings settings = controller_.settings();
        settings.useProfile(name);
        controller_.change(settings);
    });
    connect(algorithm_, &QComboBox::activated, this, [this] {
        Settings settings = controller_.settings();
        settings.useAlgorithm(algorithmNamed(algorithm_->currentData().toString()));
        controller_.change(settings);
    });
    for (QLineEdit* field : {pool_, wallet_}) {
        connect(field, &QLineEdit::textEdited, this, &SetupBar::onEdited);
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified()) {
                field->setModified(false);
                controller_.change(controller_.settings());
            }
        });
    }
    connect(&controller, &Controller::settingsChanged, this, &SetupBar::showSettings);
    connect(&controller, &Controller::snapshotChanged, this, &SetupBar::showState);
    connect(&controller, &Controller::connectionTested, this,
            [this](bool works, const QString& detail) { say(poolNote_, detail, works ? Tone::Good : Tone::Bad); });
    showSettings();
}

void SetupBar::layOut() {
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    int column = 0;
    for (const auto& [title, field] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("P&rofile"), profile_},
                                                             {tr("&Algorithm"), algorithm_},
                                                             {tr("P&ool"), pool_},
                                                             {tr("&Wallet"), wallet_}}) {
        QLabel* const label = makeLabel(title, Tone::Quiet);
        label->setBuddy(field);
        grid->addWidget(label, 0, column);
        grid->addWidget(field, 1, column++);
    }
    profile_->setMaximumWidth(150);
    profile_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    grid->addWidget(poolNote_, 2, 0, 1, 3, Qt::AlignTop);
    poolNote_->setAlignment(Qt::AlignRight);
    grid->addWidget(walletNote_, 2, 3, 1, 3, Qt::AlignTop);
    grid->addWidget(test_, 1, 4);
    grid->addWidget(pause_, 1, 4);
    grid->addWidget(start_, 1, 5);
    grid->setColumnStretch(2, 1);
    grid->setColumnStretch(3, 1);
}

void SetupBar::showSettings() {
    const Settings& settings = controller_.settings();
    if (!editing_) {
        profile_->clear();
        for (const Profile& profile : settings.profiles) {
            profile_->addItem(profile.name);
        }
        profile_->model()->sort(0);
        profile_->setCurrentText(settings.profile().name);
        algorithm_->setCurrentIndex(algorithm_->findData(settings.profile().algorithm));
        shownPools_ = settings.profile().pools;
        shownPools_.resize(std::max<std::size_t>(shownPools_.size(), 1));
        const Pool& pool = shownPools_.front();
        pool_->setText(pool.url);
        wallet_->setText(pool.*walletField(pool.url));
        pool_->setCursorPosition(0);
        wallet_->setCursorPosition(0);
    }
    checkFields();
    showState();
}

void SetupBar::onEdited(const QString& text) {
    static const QRegularExpression kPoolOption(R"((^|\s)(-o|--url|--pool)[\s=]+\S+\s+\S)");
    if (text.contains(kPoolOption)) {
        takeCommandLine(text);
        return;
    }
    const QScopedValueRollback editing(editing_, true);
    controller_.draft(settingsFromFields());
}

Settings SetupBar::settingsFromFields() const {
    Settings settings = controller_.settings();
    std::vector<Pool>& pools = settings.profile().pools = shownPools_;
    const Pool& shown = shownPools_.front();
    const QString oldWallet = shown.*walletField(shown.url);
    Pool& first = pools.front();
    // A password, or trust in a certificate, is for one host alone.
    if (leadsElsewhere(shown.url, pool_->text())) {
        first = {.worker = shown.worker, .memo = shown.memo};
    }
    first.url = cleanPasted(pool_->text());
    first.*walletField(first.url) = oldWallet;
    // Backups that paid the old wallet must not go on paying it unseen.
    for (Pool& pool : pools) {
        if (pool.*walletField(pool.url) == oldWallet) {
            pool.changeWallet(walletField(pool.url), cleanPasted(wallet_->text()));
        }
    }
    return settings;
}

void SetupBar::takeCommandLine(const QString& text) {
    Settings settings = controller_.settings();
    QStringList skipped;
    try {
        const Plan plan = CommandLine::fromPasted(text, skipped).planOver(settings);
        settings.profile() = plan.profile;
        settings.profile().tuning = plan.tuningFor({});
        settings.rules = plan.rules;
        controller_.change(settings);
        emit controller_.confirmed(skipped.isEmpty()
                                       ? tr("Filled in from the command line")
                                       : tr("Filled in from the command line, without %1").arg(skipped.join(' ')));
    } catch (const InputError& error) {
        showSettings();
        say(poolNote_, messageOf(error), Tone::Bad);
    }
}

void SetupBar::checkFields() {
    const Plan plan = controller_.plan();
    say(poolNote_, {}, Tone::Plain);
    say(walletNote_, {}, Tone::Plain);
    QLabel* blamed = poolNote_;
    try {
        const bool practice = Endpoint::parse(pool_->text()).kind == Endpoint::Kind::Practice;
        wallet_->setPlaceholderText(practice ? tr("Practice needs none") : tr("Your payout address"));
        blamed = practice ? poolNote_ : walletNote_;
        const SourceSetup source = plan.sources().front();
        if (source.pool.memo.isEmpty()) {
            say(walletNote_, doubtAbout(source), Tone::Warning);
        } else {
            say(walletNote_, tr("With the exchange memo %1").arg(source.pool.memo), Tone::Quiet);
        }
        valid_ = true;
    } catch (const InputError& error) {
        say(blamed, messageOf(error), Tone::Bad);
        valid_ = false;
    }
}

void SetupBar::showState() {
    const Snapshot& snapshot = controller_.snapshot();
    const bool active = snapshot.active();
    for (QWidget* field : std::initializer_list<QWidget*>{profile_, algorithm_, pool_, wallet_}) {
        field->setEnabled(!active);
    }
    test_->setVisible(!active);
    test_->setEnabled(valid_ && !pool_->text().isEmpty());
    pause_->setVisible(active);
    pause_->setText(snapshot.pausedByUser ? tr("Resume") : tr("Pause"));
    start_->setText(active ? tr("&Stop") : tr("&Start"));
    start_->setEnabled(active || valid_);
    setTone(start_, active ? Tone::Quiet : Tone::Plain);
}

} // namespace adit::ui
