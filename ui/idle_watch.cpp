#include "ui/idle_watch.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>

#include <array>

namespace adit::ui {
namespace {

struct IdleService {
    const char* name; // of its interface too
    const char* path;
    const char* method; // gives milliseconds
};
constexpr std::array kIdleServices{
    IdleService{"org.gnome.Mutter.IdleMonitor", "/org/gnome/Mutter/IdleMonitor/Core", "GetIdletime"},
    IdleService{"org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "GetSessionIdleTime"}};

} // namespace

IdleWatch::IdleWatch() {
    connect(&timer_, &QTimer::timeout, this, [this] { ask(0); });
    QTimer::singleShot(0, this, [this] { ask(0); });
}

void IdleWatch::setWatching(bool watching) {
    if (!watching) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        timer_.start(1s);
        ask(0);
    }
}

void IdleWatch::ask(std::size_t service) {
    if (service == kIdleServices.size()) {
        available_ = false;
        emit measured({});
        return;
    }
    const IdleService& asked = kIdleServices.at(service);
    QDBusMessage question = QDBusMessage::createMethodCall(asked.name, asked.path, asked.name, asked.method);
    question.setAutoStartService(false);
    auto* const call = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(question, 900), this);
    const auto onAnswer = [this, call, service] {
        call->deleteLater();
        if (call->isError()) {
            ask(service + 1);
        } else {
            available_ = true;
            emit measured(Milliseconds(call->reply().arguments().value(0).toLongLong()));
        }
    };
    // With no bus, the call has failed already and will never say so.
    if (QDBusConnection::sessionBus().isConnected()) {
        connect(call, &QDBusPendingCallWatcher::finished, this, onAnswer);
    } else {
        onAnswer();
    }
}

} // namespace adit::ui
