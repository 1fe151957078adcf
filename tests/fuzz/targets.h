#pragma once

#include "engine/base/bytes.h"
#include "engine/base/error.h"
#include "engine/settings/line_writer.h"
#include "engine/settings/paste.h"
#include "engine/sources/block_file/block_file.h"
#include "engine/sources/blocknet/pool_source.h"
#include "engine/sources/node/address.h"
#include "engine/sources/node/block_template.h"
#include "engine/sources/rewards.h"
#include "engine/sources/stratum/stratum_source.h"

#include <QBuffer>
#include <QJsonDocument>

// The entry points that libFuzzer and the replay suite share. Each takes any bytes, may refuse them with an InputError,
// and throws a std::logic_error if what it accepted is nonsense.
namespace adit::fuzz {

inline void insist(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

// Delivers bytes with no network and no event loop, and discards what is written.
class CannedSocket final : public QTcpSocket {
public:
    CannedSocket() { setOpenMode(ReadWrite | Unbuffered); }

    void deliver(const QByteArray& bytes) {
        unread_ = bytes;
        emit readyRead();
    }
    [[nodiscard]] qint64 bytesAvailable() const override { return unread_.size(); }
    [[nodiscard]] bool canReadLine() const override { return unread_.contains('\n'); }

private:
    qint64 readLineData(char* data, qint64 most) override {
        const qint64 count = std::min<qint64>(most, canReadLine() ? unread_.indexOf('\n') + 1 : unread_.size());
        std::copy_n(unread_.constData(), count, data);
        unread_.remove(0, count);
        return count;
    }
    qint64 writeData(const char* /*data*/, qint64 count) override { return count; }

    QByteArray unread_;
};

// Plays the input as all that a pool says, and submits a share of each job so that replies have something to answer.
inline void playPool(LineSource& source, const QByteArray& input) {
    QObject::connect(&source, &Source::jobArrived, &source, [&source](const JobPtr& job) {
        const NonceSpace space = job->nonces->space();
        insist(job->target != Uint256{}, "a job's target can be met");
        insist(space.count > 0 && space.rolls > 0 && space.first + space.count <= 1ULL << 63, "a job has nonces");
        source.submit({job, space.rolls - 1, space.first, job->header(space.rolls - 1), QByteArray(32, 0)});
    });
    QObject::connect(&source, &Source::ended, &source, [](const Ending& ending) {
        insist(!ending.reason.isEmpty() && !ending.reason.contains('\n'), "an ending has one line of reason");
        insist(ending.leastDelay >= 0s && ending.leastDelay < 2h, "a pool cannot send the miner away for good");
    });
    auto* const socket = new CannedSocket;
    source.startOn(socket);
    socket->deliver(input);
}

inline void stratumSession(const QByteArray& input) {
    StratumSource source({&algorithmNamed("qhash")});
    playPool(source, input);
}

inline void blocknetSession(const QByteArray& input) {
    BlocknetPoolSource source({&algorithmNamed("argon2id")}, {"@rig", "rig"});
    playPool(source, input);
}

inline void blockTemplate(const QByteArray& input) {
    const auto parsed = bitcoin::BlockTemplate::parse(QJsonDocument::fromJson(input).object(), "script", "rig tag");
    const QByteArray header = CoinbaseJob(parsed.mining).header(1);
    insist(header.size() == bitcoin::kHeaderBytes, "a header has 76 bytes");
    insist(parsed.block(header, 1).endsWith(parsed.transactions), "a block holds its transactions");
}

inline void coinbase(const QByteArray& input) {
    const double coins = bitcoin::coinsPaidBy(input).value_or(1);
    insist(coins > 0 && coins <= 21e6, "a reward is within what a chain can pay");
}

inline void blockFile(const QByteArray& input) {
    QBuffer file;
    file.setData(input);
    file.open(QIODevice::ReadOnly);
    for (const block_file::Block& block : block_file::read(file)) {
        insist(block.header.size() == bitcoin::kHeaderBytes && block.target != Uint256{}, "a block can be solved");
    }
}

inline void url(const QByteArray& input) {
    const Endpoint endpoint = input.startsWith("socks") ? Endpoint::parseProxy(input) : Endpoint::parse(input);
    if (endpoint.kind != Endpoint::Kind::Practice) {
        const Endpoint shown = Endpoint::parse(endpoint.toString());
        insist(shown.host == endpoint.host && shown.port == endpoint.port && shown.tls == endpoint.tls,
               "the URL that is shown is the one that is used");
        insist(shown.user.isEmpty() && shown.password.isEmpty(), "the URL that is shown has no login");
    }
}

inline void address(const QByteArray& input) {
    try {
        const qsizetype bytes = bitcoin::Payee::parse(input).script.size();
        insist(bytes == 22 || bytes == 23 || bytes == 25 || bytes == 34, "a script is of a standard kind");
    } catch (const InputError&) {
        const auto login = blocknet::Login::parse({.address = input});
        insist(!login.address.isEmpty() && !login.worker.isEmpty(), "a login names a payee and a worker");
    }
}

inline void commandLine(const QByteArray& input) {
    const Profile profile = paste({}, input, {}).settings.profile();
    insist(!Plan{profile}.sources().empty(), "a plan has a source");
    insist(toCommandLine({Plan{profile}}, {}).startsWith("adit-cli"), "a plan can be written out");
}

using Target = void (*)(const QByteArray&);

// By the name of their folder in tests/data/fuzz.
inline const std::map<QString, Target>& targets() {
    static const std::map<QString, Target> kTargets{{"stratum", stratumSession}, {"blocknet", blocknetSession},
                                                    {"template", blockTemplate}, {"coinbase", coinbase},
                                                    {"block_file", blockFile},   {"url", url},
                                                    {"address", address},        {"command_line", commandLine}};
    return kTargets;
}

// Whether the input was accepted.
inline bool run(Target target, const QByteArray& input) {
    try {
        target(input);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace adit::fuzz
