#pragma once

#include "ui/controller.h"
#include "ui/field_note.h"
#include "ui/widgets.h"

#include <QComboBox>
#include <QLineEdit>

namespace adit::ui {

// What to mine, where and for whom, checked as it is typed; and the one button that starts and stops it.
class SetupBar : public QWidget {
    Q_OBJECT

public:
    // Its notes may cover `page`.
    SetupBar(Controller& controller, QWidget* page);

    // Fills the form from a pool page's command line, or from a start script.
    void takeCommandLine(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    void showSettings();
    void showState();
    void onEdited(QLineEdit* field);
    void onFinished(QLineEdit* field);
    [[nodiscard]] Settings settingsFromFields(const QLineEdit* edited) const;
    void checkFields();
    void describePayees(const std::vector<SourceSetup>& sources);

    Controller& controller_;
    QComboBox* profile_ = named(new QComboBox, "profile");
    QComboBox* algorithm_ = named(new QComboBox, "algorithm");
    QLineEdit* pool_ = named(new QLineEdit, "pool");
    QLineEdit* wallet_ = named(new QLineEdit, "wallet");
    FieldNote* poolNote_ = new FieldNote("poolNote", pool_, parentWidget());
    FieldNote* walletNote_ = new FieldNote("walletNote", wallet_, parentWidget());
    QPushButton* test_;
    QPushButton* pause_;
    QPushButton* start_;
    Profile shown_; // as it was before any typing
    bool valid_ = true;
    const QLineEdit* lastEdited_ = nullptr;
    bool editing_ = false;
};

} // namespace adit::ui
