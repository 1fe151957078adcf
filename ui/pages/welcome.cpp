#include "ui/pages/welcome.h"

#include "engine/base/text.h"

#include <QIcon>

namespace adit::ui {
namespace {

QLabel* makeHeading(const QString& text, double scale) {
    QLabel* const label = makeLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QFrame* makeChoice(const QString& title, const QString& text, QPushButton* button) {
    QFrame* const card = makeCard();
    auto* const lines = new QVBoxLayout(card);
    lines->setContentsMargins(18, 14, 18, 14);
    lines->addWidget(makeHeading(title, 1.2));
    lines->addWidget(makeNote(text));
    lines->addStretch();
    lines->addLayout(makeRow({button, nullptr}));
    card->setFixedWidth(390);
    return card;
}

} // namespace

Welcome::Welcome(Controller& controller) : Page(controller, 1min) {
    QLabel* const icon = makeLabel();
    icon->setPixmap(QIcon(":/adit.svg").pixmap(64));
    QPushButton* const practice = makeButton("practice", tr("Try Practice"), [this] { practise(); });
    practice->setProperty("primary", true);
    hardware_->setAlignment(Qt::AlignHCenter);

    column()->setSpacing(14);
    column()->addStretch(1);
    column()->addLayout(makeRow({nullptr, icon, makeHeading(tr("Welcome to Adit"), 2), nullptr}));
    column()->addWidget(hardware_);
    column()->addLayout(makeRow(
        {nullptr,
         makeChoice(tr("See how fast it goes"),
                    tr("Practice is a pool inside Adit. It checks every share, needs no wallet, and earns nothing."),
                    practice),
         makeChoice(tr("Mine for real"),
                    tr("Above, pick the coin, then enter your pool and your wallet, or paste the pool's whole command "
                       "line. Test the connection, and start."),
                    makeButton("setUp", tr("Enter a Pool"), [this] { emit setUpWanted(); })),
         nullptr}));
    column()->addStretch(2);
}

void Welcome::refresh(const Snapshot& snapshot) {
    QStringList lines;
    for (const DeviceSnapshot& device : snapshot.devices) {
        lines << titleOf(device.info) + " · " + formatBytes(static_cast<double>(device.info.memoryBytes));
    }
    hardware_->setText(lines.isEmpty() ? tr("Looking for graphics cards…") : lines.join('\n'));
}

// What has been typed so far stays in its own profile.
void Welcome::practise() {
    Settings settings = controller().settings();
    if (std::ranges::any_of(settings.profile().pools, [](const Pool& pool) { return !pool.url.isEmpty(); })) {
        settings.addProfile({.name = Text::tr("Practice"), .algorithm = settings.profile().algorithm});
        controller().draft(settings);
    }
    controller().start();
}

} // namespace adit::ui
