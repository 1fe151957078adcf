#include "ui/setup_bar.h"

#include "engine/base/shell_words.h"
#include "engine/base/text.h"
#include "engine/settings/script.h"
#include "engine/sources/factory.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace adit::ui {
namespace {

// What has just been pasted into a field, which may hold other text beside it; nothing if it was typed.
QString pastedInto(const QLineEdit& field) {
    const QClipboard& clipboard = *QApplication::clipboard();
    for (const QString& text : {clipboard.text(), clipboard.text(QClipboard::Selection)}) {
        if (!cleanPasted(text).isEmpty() && cleanPasted(field.text()).contains(cleanPasted(text))) {
            return text;
        }
    }
    return {};
}

} // namespace

SetupBar::SetupBar(Controller& controller, QWidget* page)
    : QWidget(page), controller_(controller),
      test_(makeButton("test", tr("Test"),
                       [this] {
                           poolNote_->say(tr("Connecting…"), Tone::Quiet);
                           emit controller_.testConnection({}, controller_.plan());
                       })),
      pause_(makeButton("pause", {}, [this] { emit controller_.pause(!controller_.snapshot().pausedByUser); })),
      start_(makeButton("start", {}, [this] { controller_.toggle(); })) {
    for (const Algorithm* algorithm : algorithms()) {
        algorithm_->addItem(algorithm->coin + " · " + algorithm->name, algorithm->name);
    }
    pool_->setPlaceholderText(tr("Empty for Practice"));
    pool_->setToolTip(plainToolTip(tr("stratum+tcp://host:port for a pool, or http://host:port for your own node. You "
                                      "can paste a pool's whole command line here.")));
    pause_->setToolTip(tr("Stops the work and frees the memory, but stays connected"));
    test_->setToolTip(tr("Connects to the pool and asks for work, but mines nothing"));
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
        // A script that is cut short must not pass for a whole one.
        field->setMaxLength(100'000);
        field->installEventFilter(this);
        connect(field, &QLineEdit::textEdited, this, [this, field] { onEdited(field); });
        connect(field, &QLineEdit::editingFinished, this, [this, field] { onFinished(field); });
    }
    connect(&controller, &Controller::settingsChanged, this, &SetupBar::showSettings);
    connect(&controller, &Controller::snapshotChanged, this, &SetupBar::showState);
    connect(&controller, &Controller::connectionTested, this,
            [this](const QString& tag, bool works, const QString& detail) {
                if (tag.isEmpty()) {
                    poolNote_->say(detail, works ? Tone::Good : Tone::Bad);
                }
            });
    showSettings();
}

void SetupBar::layOut() {
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(2, 0, 2, 0);
    grid->setVerticalSpacing(2);
    int column = 0;
    for (const auto& [title, field] : std::initializer_list<std::pair<QString, QWidget*>>{
             {tr("P&rofile"), profile_}, {tr("&Coin"), algorithm_}, {tr("P&ool"), pool_}, {tr("&Wallet"), wallet_}}) {
        QLabel* const label = makeLabel(title, Tone::Quiet);
        label->setBuddy(field);
        grid->addWidget(label, 0, column);
        grid->addWidget(field, 1, column++);
    }
    profile_->setMaximumWidth(150);
    QSizePolicy steady = test_->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    test_->setSizePolicy(steady);
    profile_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    grid->setRowMinimumHeight(2, fontMetrics().height());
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
        shown_ = settings.profile();
        const Pool pool = shown_.completePools().front();
        pool_->setText(pool.url);
        wallet_->setText(pool.wallet.address);
        pool_->setCursorPosition(0);
        wallet_->setCursorPosition(0);
    }
    checkFields();
    showState();
}

bool SetupBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* const key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    const bool undoes = key != nullptr && key->matches(QKeySequence::Undo) && controller_.canUndoPaste();
    if (undoes) {
        controller_.undoPaste();
    }
    return undoes;
}

void SetupBar::onEdited(QLineEdit* field) {
    if (std::exchange(lastEdited_, field) != field) {
        shown_ = controller_.settings().profile();
    }
    // Asking for the clipboard can be slow, so it waits until the text calls for it.
    const bool placeholder =
        field == wallet_ && isPlaceholderLogin(cleanPasted(field->text()),
                                               controller_.algorithm().family->protocol == Family::Protocol::Blocknet);
    const QString pasted = placeholder || looksLikeScript(field->text()) ? pastedInto(*field) : QString();
    if (looksLikeScript(pasted) || (placeholder && !pasted.isEmpty())) {
        takeCommandLine(looksLikeScript(pasted) ? pasted : "--wallet " + quoteShellWord(cleanPasted(pasted)));
        return;
    }
    const QScopedValueRollback editing(editing_, true);
    const Settings settings = settingsFromFields(field);
    if (field == pool_) {
        wallet_->setText(settings.profile().completePools().front().wallet.address);
    }
    controller_.draft(settings);
}

void SetupBar::onFinished(QLineEdit* field) {
    if (field->isModified()) {
        field->setModified(false);
        looksLikeScript(field->text()) ? takeCommandLine(field->text()) : controller_.change(controller_.settings());
    }
}

Settings SetupBar::settingsFromFields(const QLineEdit* edited) const {
    Settings settings = controller_.settings();
    Profile& profile = settings.profile() = shown_;
    const Wallet paid = profile.completePools().front().wallet;
    if (edited == wallet_) {
        profile.replaceAccount(paid.address, cleanPasted(wallet_->text()));
        return settings;
    }
    profile.pools.resize(std::max<std::size_t>(profile.pools.size(), 1));
    Pool& first = profile.pools.front();
    first = movedTo(first.cleaned(), pool_->text()).cleaned();
    if (profile.complete(first).wallet.address.isEmpty()) {
        first.wallet = paid;
    }
    return settings;
}

void SetupBar::takeCommandLine(const QString& text) {
    // What was typed before the paste is given up with it.
    Settings settings = controller_.settings();
    settings.profile() = shown_;
    controller_.draft(settings);
    try {
        controller_.paste(text);
    } catch (const InputError& error) {
        poolNote_->say(tr("Nothing was pasted. %1").arg(messageOf(error)), Tone::Bad);
    }
}

void SetupBar::checkFields() {
    const Plan plan = controller_.plan();
    poolNote_->say({}, Tone::Plain);
    walletNote_->say({}, Tone::Plain);
    FieldNote* blamed = poolNote_;
    try {
        const bool practice = Endpoint::parse(pool_->text()).kind == Endpoint::Kind::Practice;
        wallet_->setPlaceholderText(practice ? tr("Practice needs none") : tr("Your payout address"));
        blamed = practice ? poolNote_ : walletNote_;
        describePayees(plan.sources());
        if (plan.profile.minedPools().size() < plan.profile.pools.size()) {
            poolNote_->say(tr("Practice. Your backups are kept."), Tone::Quiet);
        }
        valid_ = true;
    } catch (const InputError& error) {
        blamed->say(messageOf(error), Tone::Bad);
        valid_ = false;
    }
}

void SetupBar::describePayees(const std::vector<SourceSetup>& sources) {
    const SourceSetup& first = sources.front();
    const Wallet& paid = first.pool.wallet;
    QStringList lines;
    if (!paid.memo.isEmpty()) {
        lines << tr("With the exchange memo %1.").arg(paid.memo);
    }
    if (paid.address.isEmpty() && first.pool.isNode()) {
        lines << tr("Blocks pay the node's own wallet.");
    }
    for (const SourceSetup& backup : sources) {
        if (!sameAccount(backup.pool.wallet.address, paid.address)) {
            lines << tr("The backup %1 pays %2.").arg(backup.endpoint.host, printable(backup.payee(), 40));
        }
    }
    const QString doubt = doubtAbout(first);
    walletNote_->say(doubt.isEmpty() ? lines.mid(0, 3).join(' ') : doubt,
                     doubt.isEmpty() ? Tone::Quiet : Tone::Warning);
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
    start_->setEnabled(active || (valid_ && controller_.holdReason().isEmpty()));
    setTone(start_, active ? Tone::Quiet : Tone::Plain);
}

} // namespace adit::ui
