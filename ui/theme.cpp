#include "ui/theme.h"

#include "engine/base/files.h"

#include <QApplication>
#include <QPalette>

#include <array>

namespace adit::ui {
namespace {

Theme& currentTheme() {
    static Theme current;
    return current;
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.card, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.quiet);
    }
    palette.setColor(QPalette::Base, colours.card);

    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Mid, colours.line);
    palette.setColor(QPalette::PlaceholderText, colours.quiet);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::black);
    return palette;
}

QColor tinted(const QColor& base, const QColor& tint) {
    const auto blend = [](int a, int b) { return (7 * a + b) / 8; };
    return {blend(base.red(), tint.red()), blend(base.green(), tint.green()), blend(base.blue(), tint.blue())};
}

} // namespace

QPen Theme::seriesPen(int index) const {
    constexpr std::array kHues{35, 205, 150, 320, 265, 5, 180, 80};
    constexpr std::array kDashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    const int lightness = window.lightness() < 128 ? 155 : 100;
    return {QColor::fromHsl(kHues.at(index % kHues.size()), 220, lightness), 1,
            kDashes.at((index + index / kHues.size()) % kDashes.size())};
}

const Theme& theme() {
    return currentTheme();
}

void applyTheme(const QString& name) {
    // Asked before the first palette of our own hides the desktop's.
    static const bool kDesktopIsDark = QApplication::palette().window().color().lightness() < 128;
    const Theme dark{0x15171c, 0x20242c, 0x363c48, 0xe9e7e2, 0x9aa1ad,
                     0xf2a93b, 0x63cf8b, 0xf2c14e, 0xff8577, 0x7ab8ff};
    const Theme light{0xf3f1ec, 0xffffff, 0xd9d5cb, 0x20232a, 0x626873,
                      0xf2a93b, 0x1b7340, 0x8f5a00, 0xb82c1f, 0x1560c4};
    const Theme& colours = currentTheme() = name == "dark" || (name != "light" && kDesktopIsDark) ? dark : light;

    QString sheet = readFile(":/style.qss", 1 << 16);
    for (const auto& [key, colour] : {std::pair{"@warning-fill", tinted(colours.card, colours.accent)},
                                      {"@bad-fill", tinted(colours.card, colours.bad)},
                                      {"@good-fill", tinted(colours.card, colours.good)},
                                      {"@focus", colours.focus},
                                      {"@warning", colours.warning},
                                      {"@bad", colours.bad},
                                      {"@good", colours.good},
                                      {"@quiet", colours.quiet},
                                      {"@accent", colours.accent}}) {
        sheet.replace(key, colour.name());
    }
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(colours));
    qApp->setStyleSheet(sheet);
}

} // namespace adit::ui
