#include "engine/settings/coin_lines.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRegularExpression>

namespace adit {
namespace {

bool isOfSecondCoin(const Given& use) {
    return use.option->group == Option::Group::SecondCoin;
}

// Turns "-a A+B -o [1]X -o [2]Y" into "-a A --a2 B -o X --o2 Y".
CommandLine withoutNumbers(CommandLine line) {
    static const QRegularExpression kNumbered(R"(\A\[([12])\]\s*(.*)\z)");
    const bool twoAlgorithms = line.value("algo").count('+') == 1;
    for (const Given& use : std::exchange(line.given, {})) {
        const QRegularExpressionMatch parts = kNumbered.match(use.value);
        const Option* const second = findOption(secondCoinSpelling(use.spelling).mid(2));
        if (twoAlgorithms && use.option->name() == "algo") {
            line.given.push_back({use.option, use.spelling, use.value.section('+', 0, 0).trimmed()});
            line.given.push_back({second, use.spelling, use.value.section('+', 1).trimmed()});
        } else if (twoAlgorithms && second != nullptr && parts.hasMatch()) {
            line.given.push_back({parts.captured(1) == "1" ? use.option : second, use.spelling, parts.captured(2)});
        } else {
            line.given.push_back(use);
            if (twoAlgorithms && use.option->name() == "worker") {
                line.given.push_back({second, use.spelling, use.value});
            }
        }
    }
    return line;
}

CommandLine secondCoinLine(const CommandLine& line) {
    if (!line.has("a2")) {
        throw InputError(Text::tr("%1 needs --a2, which names the second coin's algorithm")
                             .arg(std::ranges::find_if(line.given, isOfSecondCoin)->spelling));
    }
    CommandLine second = keepOnly(line, [&line](const Given& use) {
        return isOfSecondCoin(use) || isForEveryCoin(use) || (use.option->name() == "devices" && !line.has("d2"));
    });
    for (Given& use : second.given) {
        use.option = isOfSecondCoin(use) ? findOption(use.option->name().chopped(1)) : use.option;
    }
    return second;
}

QStringList profileNames(const CommandLine& line) {
    QStringList names;
    for (const OptionList& layer : line.layers()) {
        names = layer.has("profile") ? QStringList() : names;
        for (const Given& use : layer.all("profile")) {
            names << (names.contains(use.value, Qt::CaseInsensitive) ? QStringList() : QStringList(use.value));
        }
    }
    return names;
}

} // namespace

CommandLine keepOnly(CommandLine line, const std::function<bool(const Given&)>& wanted) {
    std::erase_if(line.given, std::not_fn(wanted));
    return line;
}

bool isForEveryCoin(const Given& use) {
    return use.option->group > Option::Group::SecondCoin ||
           QStringList{"proxy", "vram", "ram", "pl", "lock-cclock", "division"}.contains(use.option->name());
}

bool choosesCoin(const Given& use) {
    return isOfSecondCoin(use) || (use.option->group <= Option::Group::Secrets && !isForEveryCoin(use));
}

QString secondCoinSpelling(const QString& spelling) {
    const Option* const first = findOption(spelling.mid(spelling.startsWith("--") ? 2 : 1));
    const Option* const second = first != nullptr ? findOption(first->name() + '2') : nullptr;
    return second != nullptr ? dashed(second->name()) : QString();
}

std::vector<CommandLine> linesByCoin(const CommandLine& line) {
    const CommandLine plain = withoutNumbers(line);
    const QStringList profiles = profileNames(plain);
    if (profiles.size() < 2) {
        std::vector<CommandLine> lines{keepOnly(plain, std::not_fn(isOfSecondCoin))};
        if (std::ranges::any_of(plain.given, isOfSecondCoin)) {
            lines.push_back(secondCoinLine(plain));
        }
        return lines;
    }
    for (const Given& use : plain.given) {
        if (choosesCoin(use) && use.option->name() != "profile") {
            throw InputError(Text::tr("It is not clear which of the profiles %1 is for").arg(use.spelling));
        }
    }
    std::vector<CommandLine> lines;
    for (const QString& name : profiles) {
        lines.push_back(keepOnly(plain, [&name](const Given& use) { return !choosesCoin(use) || use.value == name; }));
    }
    return lines;
}

} // namespace adit
