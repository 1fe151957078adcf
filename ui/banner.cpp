#include "ui/banner.h"

#include "engine/base/text.h"

namespace adit::ui {

Banner::Banner(Controller& controller) : controller_(controller) {
    (new QVBoxLayout(this))->setContentsMargins({});
    addCard(standingCard_, standing_, {});
    addCard(noticeCard_, notice_, {makeButton("dismiss", tr("Dismiss"), [this] { noticeCard_->hide(); })});
    addCard(pasteCard_, pasteReport_,
            {makeButton("undoPaste", tr("Undo"), [this] { controller_.undoPaste(); }),
             makeButton("keepPaste", tr("Dismiss"), [this] { pasteCard_->hide(); })});
    addCard(holdCard_, holdReason_, {makeButton("useLastGood", tr("Use These Settings"), [this] {
                controller_.change(controller_.settings());
            })});
    setTone(standingCard_, Tone::Warning);
    setTone(holdCard_, Tone::Bad);

    connect(&controller, &Controller::pasted, this, [this](const QString& report) {
        pasteReport_->setText(report);
        pasteCard_->show();
    });
    connect(&controller, &Controller::settingsChanged, this, &Banner::followSettings);
    const auto showNotice = [this](const Notice& notice) {
        const bool good = notice.kind == Notice::Kind::Block;
        say(notice_, QLocale().toString(QTime::currentTime(), QLocale::ShortFormat) + "  " + notice.text,
            good ? Tone::Good : Tone::Bad);
        setTone(noticeCard_, good ? Tone::Good : Tone::Bad);
        noticeCard_->show();
    };
    connect(&controller, &Controller::noticed, this, showNotice);
    connect(&controller, &Controller::snapshotChanged, this, [this, showNotice] {
        const Snapshot& snapshot = controller_.snapshot();
        if (std::exchange(run_, snapshot.run) != snapshot.run && snapshot.badInput) {
            showNotice({Notice::Kind::Fault, snapshot.failure});
        }
        showStanding();
        followSettings();
    });
}

void Banner::addCard(QFrame* card, QLabel* text, const QList<QWidget*>& buttons) {
    auto* const row = new QHBoxLayout(card);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(text, 1);
    std::ranges::for_each(buttons, [row](QWidget* button) { row->addWidget(button); });
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout()->addWidget(card);
    card->hide();
}

void Banner::followSettings() {
    if (!controller_.canUndoPaste()) {
        pasteCard_->hide();
    }
    const QString& reason = controller_.holdReason();
    holdReason_->setText(reason + ' ' +
                         tr("Mend the file and open Adit again, or check the wallet above and go on with it."));
    holdCard_->setVisible(!reason.isEmpty());
}

void Banner::showStanding() {
    const Snapshot& snapshot = controller_.snapshot();
    QStringList lines;
    if (!snapshot.gpuProblem.isEmpty()) {
        lines << snapshot.describeGpuProblem();
    }
    if (snapshot.active() && std::ranges::any_of(snapshot.sessions, [](const SessionSnapshot& session) {
            return session.tightened && !session.source.practice;
        })) {
        lines << describeTightening();
    }
    if (std::ranges::any_of(snapshot.devices, &DeviceSnapshot::twoSweeps)) {
        lines << describeTwoSweeps();
    }
    standing_->setText("⚠ " + lines.join("   "));
    standingCard_->setVisible(!lines.isEmpty());
}

} // namespace adit::ui
