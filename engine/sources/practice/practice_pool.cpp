#include "engine/sources/practice/practice_pool.h"

#include "engine/base/bytes.h"
#include "engine/base/error.h"
#include "engine/base/numbers.h"

#include <QNetworkProxy>

namespace adit {

PracticeOptions PracticeOptions::parse(const QString& password) {
    PracticeOptions options;
    for (const QString& word : password.toLower().split(',')) {
        const QString name = word.section('=', 0, 0).trimmed();
        const QString value = word.section('=', 1);
        if (name == "d") {
            options.difficulty = parseNumber(value, name, {1e-12, 1e15});
        } else if (name == "block") {
            options.blockTime = std::chrono::ceil<Milliseconds>(Seconds(parseNumber(value, name, {0.05, 250})));
        } else if (name == "height") {
            options.height = parseWholeNumber(value, name, {1, 1e9});
        } else if (name == "roll") {
            options.versionRolling = true;
        }
    }
    return options;
}

PracticePool::PracticePool(const SourceSetup& setup, qint64 maxLineBytes)
    : algorithm_(setup.algorithm), options_(PracticeOptions::parse(setup.pool.password)) {
    const double unit = algorithm_->family->hashesPerDifficulty;
    hashesPerShare_ = options_.difficulty ? std::max(*options_.difficulty * unit, 1.0)
                                          : std::max(setup.expectedRate * shareInterval().count(),
                                                     algorithm_->kind->leastPracticeHashes);
    server_.setProxy(QNetworkProxy::NoProxy);
    if (!server_.listen(QHostAddress::LocalHost)) {
        throw Error(server_.errorString());
    }
    port_ = server_.serverPort();
    connect(&server_, &QTcpServer::newConnection, this, [this, maxLineBytes] { accept(maxLineBytes); });
    connect(&checker_, &ShareChecker::checked, this, &PracticePool::onChecked);
    connect(&blockTimer_, &QTimer::timeout, this, [this] {
        retarget();
        announce(true);
    });
}

void PracticePool::accept(qint64 maxLineBytes) {
    QTcpSocket* const socket = server_.nextPendingConnection();
    socket->setSocketOption(QTcpSocket::LowDelayOption, 1);
    channel_ = new JsonChannel(socket, maxLineBytes, this);
    server_.close();
    connect(channel_, &JsonChannel::received, this, [this](const QJsonObject& request) {
        try {
            onRequest(request["method"].toString(), request);
        } catch (const InputError& error) {
            sendError(request["id"], messageOf(error));
        }
    });
}

void PracticePool::beginJobs() {
    difficultySince_ = Clock::now();
    blockTimer_.start(options_.blockTime);
    announce(true);
}

void PracticePool::addJob(const std::shared_ptr<Job>& job, Seconds grace) {
    std::erase_if(jobs_, [grace](const auto& entry) {
        entry.second.job->expireWithin(grace);
        return entry.second.job->expired();
    });
    job->id = QString::number(++counter_, 16);
    jobs_[job->id].job = job;
}

JobPtr PracticePool::jobNamed(const QString& id) const {
    const auto found = jobs_.find(id);
    return found != jobs_.end() && !found->second.job->expired() ? found->second.job : nullptr;
}

void PracticePool::judge(const QJsonValue& requestId, Share share) {
    const QByteArray identity = share.header + littleEndian(share.nonce);
    if (std::ranges::any_of(jobs_, [&](const auto& entry) { return entry.second.seen.contains(identity); })) {
        sendRuling(requestId, Ruling::Duplicate);
        return;
    }
    jobs_.at(share.job->id).seen.insert(identity);
    share.id = ++counter_;
    requestIds_[share.id] = requestId;
    checker_.inbox()(std::move(share));
}

void PracticePool::onChecked(const Share& share, Finding finding) {
    static const std::map<Finding, Ruling> kRulings{{Finding::Share, Ruling::Accepted},
                                                    {Finding::NotAShare, Ruling::TooEasy},
                                                    {Finding::Wrong, Ruling::FalseClaim},
                                                    {Finding::Expired, Ruling::Stale},
                                                    {Finding::Overloaded, Ruling::Busy}};
    if (const auto live = jobs_.find(share.job->id); finding == Finding::Overloaded && live != jobs_.end()) {
        live->second.seen.remove(share.header + littleEndian(share.nonce));
    }
    sendRuling(requestIds_.extract(share.id).mapped(), kRulings.at(finding));
    // Far too many shares are answered at once, and the rest with the next block.
    if (finding == Finding::Share && ++sharesAtDifficulty_ >= algorithm_->kind->sharesToJudgeRate &&
        !options_.difficulty && since(difficultySince_) < sharesAtDifficulty_ * shareInterval() / 2) {
        retarget();
        announce(false);
    }
}

void PracticePool::retarget() {
    constexpr double kSharesToJudgeBy = 12;
    const double expected = since(difficultySince_) / shareInterval();
    if (options_.difficulty || std::max<double>(expected, 3 * sharesAtDifficulty_) < kSharesToJudgeBy) {
        return;
    }
    hashesPerShare_ = std::max(hashesPerShare_ * std::clamp(sharesAtDifficulty_ / expected, 0.25, 16.0),
                               algorithm_->kind->leastPracticeHashes);
    sharesAtDifficulty_ = 0;
    difficultySince_ = Clock::now();
}

void PracticePool::switchTo(const Algorithm& algorithm) {
    const double ratePerShare = hashesPerShare_ / shareInterval().count() / algorithm_->typicalCpuRate;
    algorithm_ = &algorithm;
    if (!options_.difficulty) {
        hashesPerShare_ = ratePerShare * algorithm.typicalCpuRate * shareInterval().count();
    }
}

Seconds PracticePool::shareInterval() const {
    return algorithm_->kind->practiceInterval;
}

} // namespace adit
