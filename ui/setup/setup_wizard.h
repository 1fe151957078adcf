#pragma once

#include "ui/controller.h"
#include "ui/setup/known_pools.h"
#include "ui/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QWizard>

namespace adit::ui {

// Adds a coin to those that are mined, step by step, and starts it. Nothing is saved before the end, and no pool is
// contacted before the last step.
class SetupWizard : public QWizard {
    Q_OBJECT

public:
    SetupWizard(Controller& controller, QWidget* parent);

private:
    struct Step;

    Step* addStep(const QString& title, const QString& explanation);
    void addCoinStep();
    void addPoolStep();
    void addWalletStep();
    void addDeviceStep();
    void addTestStep();
    void test();
    void accept() override;

    [[nodiscard]] const Algorithm& algorithm() const;
    [[nodiscard]] bool isMined(const QString& coin) const;
    [[nodiscard]] Profile profile() const;
    [[nodiscard]] Settings settingsWithProfile() const;

    Controller& controller_;
    QButtonGroup* coins_ = new QButtonGroup(this);
    KnownPools known_;
    QListWidget* pools_ = named(new QListWidget, "wizardPools", tr("Pools"));
    QLineEdit* url_ = named(new QLineEdit, "wizardUrl", tr("The pool's address"));
    QLineEdit* wallet_ = named(new QLineEdit, "wizardWallet", tr("Wallet"));
    QListWidget* devices_ = named(new QListWidget, "wizardDevices", tr("Devices"));
    QLabel* verdict_ = named(makeNote(), "wizardVerdict");
    QCheckBox* second_ = named(new QCheckBox, "wizardSecond", tr("Add a second coin"));
    QString testTag_;
};

} // namespace adit::ui
