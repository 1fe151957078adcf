#pragma once

#include <QDialog>
#include <QListWidget>
#include <QTextBrowser>

namespace adit::ui {

// The pages of docs/ that are for users, which are built into the program.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    // Brings forward the one that is open, if there is one.
    static void open(QWidget* parent);

private:
    explicit ManualWindow(QWidget* parent);
    void follow(const QUrl& link);

    QListWidget* contents_;
    QTextBrowser* page_;
};

} // namespace adit::ui
