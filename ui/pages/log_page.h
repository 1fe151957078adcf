#pragma once

#include "ui/pages/page.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace adit::ui {

class LogPage : public Page {
    Q_OBJECT

public:
    static constexpr int kMaxLines = 5000;

    explicit LogPage(Controller& controller);

private:
    struct Line {
        int level;
        QString text;
    };

    void refresh(const Snapshot& snapshot) override;
    void refilter();

    std::deque<Line> lines_;
    u64 unshown_ = 0; // at the end
    QComboBox* level_ = named(new QComboBox, "logLevel", tr("Which lines to show"));
    QLineEdit* filter_ = named(new QLineEdit, "logFilter", tr("Filter"));
    QPlainTextEdit* view_ = named(new QPlainTextEdit, "log", tr("Log"));
};

} // namespace adit::ui
