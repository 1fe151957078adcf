#pragma once

#include <QStringList>

#include <span>

namespace adit {

// One entry of the table from which the parser, --help, the manual pages and the completion are all made.
struct Option {
    enum class Group { Where, Payee, Secrets, Devices, SecondCoin, Rules, Api, General, Commands };

    Group group = Group::General;
    QStringList names; // the one that code and messages use first
    // What stands for the value: "FILE", "NAME", or choices such as "kernel|pipeline". Empty if there is none, and in
    // brackets if it may be left out.
    QString value;
    QString help;           // its first sentence is what --help shows
    QStringList commands{}; // the only ones that take it; "window" for the window

    [[nodiscard]] const QString& name() const { return names.first(); }
    [[nodiscard]] bool isSwitch() const { return value.startsWith('['); }
    // Whether it says what to mine or how, so that a paste can use it.
    [[nodiscard]] bool shapesPlan() const { return group <= Group::Rules; }
};

std::span<const Option> options();
// By any of its names. Null if there is none.
const Option* findOption(const QString& name);

// The options that set one of a device's Tuning values. Each is named as that value is, with dashes.
QStringList tuningOptions();

// "-o" or "--url"
QString dashed(const QString& name);

// " Did you mean …?" for the nearest of `known`, if one is near.
QString suggestion(const QString& typed, const QStringList& known, const QString& prefix = {});

} // namespace adit
