#include "app/output.h"

#include "engine/base/background.h"
#include "engine/base/error.h"
#include "engine/base/log.h"
#include "engine/base/text.h"

#include <deque>

namespace adit {
namespace {

class WriteQueue {
public:
    void push(std::function<void()> write) {
        constexpr std::size_t kMaxWaiting = 1000;
        const std::scoped_lock lock(mutex_);
        if (waiting_.size() == kMaxWaiting) {
            waiting_.pop_front();
        }
        waiting_.push_back(std::move(write));
        arrived_.notify_one();
        if (!std::exchange(started_, true)) {
            thread_.emplace([this](const std::stop_token& stop) { writeUntil(stop); }, 1s);
        }
    }

    void close() {
        std::unique_lock lock(mutex_);
        started_ = true;
        lock.unlock();
        thread_.reset();
    }

private:
    void writeUntil(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (arrived_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
            const std::function<void()> write = std::move(waiting_.front());
            waiting_.pop_front();
            lock.unlock();
            write();
            lock.lock();
        }
    }

    std::mutex mutex_;
    std::condition_variable_any arrived_;
    std::deque<std::function<void()>> waiting_;
    bool started_ = false;
    std::optional<BackgroundThread> thread_;
};

struct WriteQueues {
    WriteQueue output;
    WriteQueue error;
};

WriteQueues& writeQueues() {
    static WriteQueues queues;
    return queues;
}

bool writeLine(const QString& line, std::FILE* stream) {
    return std::fputs((line + '\n').toUtf8().constData(), stream) >= 0 && std::fflush(stream) == 0;
}

} // namespace

void print(const QString& line) {
    if (!writeLine(line, stdout)) {
        const QString cause = qt_error_string(errno);
        throw Error(Text::tr("Cannot write %1: %2").arg(Text::tr("to standard output"), cause));
    }
}

void printWithoutWaiting(const QString& line) {
    writeQueues().output.push([line] {
        try {
            print(line);
        } catch (const Error& error) {
            static std::once_flag once;
            std::call_once(once, log::warning, messageOf(error));
        }
    });
}

void printError(const QString& line) {
    queueForStandardError([line] { writeLine(line, stderr); });
}

void queueForStandardError(std::function<void()> write) {
    writeQueues().error.push(std::move(write));
}

void closeOutput() {
    writeQueues().output.close();
    writeQueues().error.close();
}

} // namespace adit
