#pragma once

#include "ui/controller.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace adit::ui {

// A tab of the Settings dialog. It edits the dialog's own copy of the settings, which Apply hands on.
class Section : public QWidget {
    Q_OBJECT

public:
    explicit Section(Settings& draft) : draft_(draft) {}

    // Shows the draft again, after it has been replaced or another of its entries has been picked.
    virtual void load();

protected:
    Settings& draft() { return draft_; }

    // Each of these makes a field that stays in step with a value in the draft.
    template <class T> using Place = std::function<T&()>;
    QCheckBox* checkBox(const QString& name, const QString& text, const Place<bool>& place);
    QLineEdit* lineEdit(const QString& name, const Place<QString>& place);
    QComboBox* comboBox(const QString& name, const QList<std::pair<QString, QString>>& titlesAndValues,
                        const Place<QString>& place);
    QDoubleSpinBox* numberBox(const QString& name, Limits limits, int decimals, const QString& suffix,
                              const std::function<double()>& get, const std::function<void(double)>& set);
    QDoubleSpinBox* numberBox(const QString& name, Limits limits, const QString& suffix, const Place<u32>& place);

    void onLoad(std::function<void()> loader) { loaders_.push_back(std::move(loader)); }
    [[nodiscard]] bool loading() const { return loading_; }

private:
    Settings& draft_;
    std::vector<std::function<void()>> loaders_;
    bool loading_ = false;
};

} // namespace adit::ui
