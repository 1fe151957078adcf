#pragma once

#include "engine/base/error.h"
#include "engine/settings/settings.h"

#include <QJsonObject>

namespace adit {

constexpr int kSettingsFormat = 2;

class NewerFormatError : public InputError {
public:
    using InputError::InputError;
};

QJsonObject toJson(const Settings& settings);

// Of this or any earlier format. Takes what people type: keys in any case, numbers and switches in quotes, stray
// spaces. A key that is left out has its default. Throws an InputError that names an unknown key or a bad value.
Settings settingsFromJson(const QJsonObject& json);

} // namespace adit
