#pragma once

#include <QLocalServer>
#include <QLockFile>

#include <functional>

namespace adit {

// One window for each settings file. A second launch asks the first to come forward.
class SingleInstance {
public:
    explicit SingleInstance(const QString& settingsPath);

    // False if another process has been asked to come forward instead.
    [[nodiscard]] bool isFirst() const { return first_; }
    void onSecondLaunch(const std::function<void()>& handler);

private:
    QString socketPath_;
    QLockFile lock_;
    QLocalServer server_;
    bool first_ = true;
};

} // namespace adit
