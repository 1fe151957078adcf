#include "ui/banner.h"

#include "engine/base/text.h"

namespace adit::ui {

Banner::Banner(Controller& controller) : controller_(controller) {
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    standingCard_->setLayout(makeRow({standing_}));
    QHBoxLayout* const noticeRow =
        makeRow({notice_, makeButton("dismiss", tr("Dismiss"), [this] { noticeCard_->hide(); })});
    noticeRow->setStretch(0, 1);
    noticeCard_->setLayout(noticeRow);
    for (QFrame* card : {standingCard_, noticeCard_}) {
        card->layout()->setContentsMargins(10, 4, 6, 4);
        column->addWidget(card);
        card->hide();
    }
    setTone(standingCard_, Tone::Warning);
    notice_->setTextInteractionFlags(Qt::TextSelectableByMouse);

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
    });
}

void Banner::showStanding() {
    const Snapshot& snapshot = controller_.snapshot();
    QStringList lines;
    if (snapshot.active() && snapshot.session().source.practice) {
        lines << tr("Practice earns nothing. To be paid, stop and enter a pool and your wallet.");
    }
    if (!snapshot.gpuProblem.isEmpty()) {
        lines << snapshot.describeGpuProblem();
    }
    if (snapshot.active() && !snapshot.session().source.practice && snapshot.session().tightened) {
        lines << describeTightening();
    }
    standing_->setText("⚠ " + lines.join("   "));
    standingCard_->setVisible(!lines.isEmpty());
}

} // namespace adit::ui
