#include "ui/settings/section.h"

#include "engine/base/text.h"

#include <QScopedValueRollback>

namespace adit::ui {
namespace {

class ShortSpinBox : public QDoubleSpinBox {
    [[nodiscard]] QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest);
    }
};

} // namespace

void Section::load() {
    const QScopedValueRollback loading(loading_, true);
    for (const auto& loader : loaders_) {
        loader();
    }
}

QCheckBox* Section::checkBox(const QString& name, const QString& text, const Place<bool>& place) {
    QCheckBox* const box = named(new QCheckBox(text), name);
    onLoad([=] { box->setChecked(place()); });
    connect(box, &QCheckBox::clicked, this, [=](bool checked) { place() = checked; });
    return box;
}

QLineEdit* Section::lineEdit(const QString& name, const Place<QString>& place) {
    QLineEdit* const edit = named(new QLineEdit, name);
    onLoad([=] {
        // Otherwise the cursor would jump while the field is being typed in.
        if (cleanPasted(edit->text()) != place()) {
            edit->setText(place());
        }
    });
    connect(edit, &QLineEdit::textEdited, this, [=](const QString& text) { place() = cleanPasted(text); });
    return edit;
}

QComboBox* Section::comboBox(const QString& name, const QList<std::pair<QString, QString>>& titlesAndValues,
                             const Place<QString>& place) {
    QComboBox* const box = named(new QComboBox, name);
    for (const auto& [title, value] : titlesAndValues) {
        box->addItem(title, value);
    }
    onLoad([=] { box->setCurrentIndex(std::max(box->findData(place()), 0)); });
    connect(box, &QComboBox::activated, this, [=] { place() = box->currentData().toString(); });
    return box;
}

QDoubleSpinBox* Section::numberBox(const QString& name, Limits limits, int decimals, const QString& suffix,
                                   const std::function<double()>& get, const std::function<void(double)>& set) {
    QDoubleSpinBox* const box = named(new ShortSpinBox, name);
    box->setDecimals(decimals);
    box->setRange(limits.least, limits.most);
    box->setSuffix(suffix.isEmpty() ? suffix : ' ' + suffix);
    box->setGroupSeparatorShown(true);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    onLoad([=] { box->setValue(get()); });
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, set](double value) {
        if (!loading_) {
            set(value);
        }
    });
    return box;
}

QDoubleSpinBox* Section::numberBox(const QString& name, Limits limits, const QString& suffix, const Place<u32>& place) {
    return numberBox(name, limits, 0, suffix, place, [place](double value) { place() = static_cast<u32>(value); });
}

} // namespace adit::ui
