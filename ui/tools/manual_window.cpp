#include "ui/tools/manual_window.h"

#include "engine/base/files.h"
#include "ui/widgets.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>

namespace adit::ui {

void ManualWindow::open(QWidget* parent) {
    // Under a modal dialog, only its own children can be used.
    parent = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : parent;
    auto* const open = parent->findChild<ManualWindow*>({}, Qt::FindDirectChildrenOnly);
    ManualWindow* const manual = open != nullptr ? open : new ManualWindow(parent);
    manual->show();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), contents_(named(new QListWidget, "manualContents", tr("Contents"))),
      page_(named(new QTextBrowser, "manualPage", tr("Manual"))) {
    setWindowTitle(tr("Manual"));
    QStringList files = QDir(":/docs").entryList();
    std::stable_partition(files.begin(), files.end(), [](const QString& file) { return file == "getting-started.md"; });
    for (const QString& file : files) {
        const QByteArray text = readFile(":/docs/" + file, 1 << 20);
        (new QListWidgetItem(text.left(text.indexOf('\n')).mid(2), contents_))->setData(Qt::UserRole, file);
    }
    contents_->setFixedWidth(200);
    contents_->setWordWrap(true);
    contents_->setSpacing(2);
    page_->setOpenLinks(false);
    page_->document()->setDocumentMargin(16);
    connect(contents_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        page_->setMarkdown(readFile(":/docs/" + item->data(Qt::UserRole).toString(), 1 << 20));
    });
    connect(page_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    contents_->setCurrentRow(0);
    setLayout(makeRow({contents_, page_}));
    resize(QSize(960, 680).boundedTo(screen()->availableSize() - kRoomForFrame));
}

void ManualWindow::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    for (int row = 0; row < contents_->count(); ++row) {
        if (contents_->item(row)->data(Qt::UserRole) == link.path()) {
            contents_->setCurrentRow(row);
        }
    }
    static const QRegularExpression kMarks(R"([^\w -])");
    for (QTextBlock block = page_->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(kMarks).replace(' ', '-') == link.fragment()) {
            page_->setTextCursor(QTextCursor(block));
            page_->verticalScrollBar()->setValue(page_->verticalScrollBar()->value() + page_->cursorRect().top());
        }
    }
}

} // namespace adit::ui
