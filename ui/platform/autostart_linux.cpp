#include "ui/platform/autostart.h"

#include "engine/base/files.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace adit::ui::autostart {
namespace {

QString entryPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/autostart/adit.desktop";
}

// An entry's command is unescaped twice: as a string, then as a quoted word.
QString entryWord(QString word) {
    static const QRegularExpression kSpecial(R"(([\\"`$]))");
    return '"' + word.replace(kSpecial, R"(\\1)").replace('\\', R"(\\)").replace('%', "%%").replace('\n', R"(\n)") +
           '"';
}

} // namespace

bool isOn() {
    // This is how desktops switch an entry off.
    const QSettings entry(entryPath(), QSettings::IniFormat);
    return QFile::exists(entryPath()) && !entry.value("Desktop Entry/Hidden").toBool();
}

void set(bool on, const QStringList& arguments) {
    if (!on) {
        QFile::remove(entryPath());
        return;
    }
    QStringList words =
        QStringList(qEnvironmentVariable("ADIT_LAUNCHER", QCoreApplication::applicationFilePath())) + arguments;
    std::ranges::transform(words, words.begin(), entryWord);
    writeFile(entryPath(),
              "[Desktop Entry]\nType=Application\nName=Adit\nIcon=adit\nExec=env " + words.join(' ').toUtf8() + '\n');
}

} // namespace adit::ui::autostart
