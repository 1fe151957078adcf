#include "ui/pages/log_page.h"

#include <QApplication>
#include <QClipboard>

namespace adit::ui {

LogPage::LogPage(Controller& controller) : Page(controller, 0ms) {
    level_->addItems({tr("Everything"), tr("Warnings and errors"), tr("Errors")});
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setClearButtonEnabled(true);
    view_->setReadOnly(true);
    view_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view_->setMaximumBlockCount(kMaxLines);
    view_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    view_->setPlaceholderText(tr("Nothing to show"));
    column()->addLayout(makeRow({level_, filter_, makeButton("copyLog", tr("Copy"), [this] {
                                     QApplication::clipboard()->setText(view_->toPlainText());
                                 })}));
    column()->addWidget(view_, 1);

    connect(level_, &QComboBox::currentIndexChanged, this, &LogPage::refilter);
    connect(filter_, &QLineEdit::textChanged, this, &LogPage::refilter);
    connect(&controller, &Controller::logged, this, [this](int level, const QString& text) {
        lines_.push_back(
            {level, QTime::currentTime().toString("HH:mm:ss ") + QStringList{"  ", "⚠ ", "✗ "}.value(level) + text});
        if (lines_.size() > kMaxLines) {
            lines_.pop_front();
        }
        unshown_ = std::min<u64>(unshown_ + 1, lines_.size());
    });
}

void LogPage::refresh(const Snapshot& /*snapshot*/) {
    QStringList fresh;
    for (; unshown_ > 0; --unshown_) {
        const Line& line = lines_[lines_.size() - unshown_];
        if (line.level >= level_->currentIndex() && line.text.contains(filter_->text(), Qt::CaseInsensitive)) {
            fresh << line.text;
        }
    }
    if (!fresh.isEmpty()) {
        view_->appendPlainText(fresh.join('\n'));
    }
}

void LogPage::refilter() {
    view_->clear();
    unshown_ = lines_.size();
    refresh(controller().snapshot());
}

} // namespace adit::ui
