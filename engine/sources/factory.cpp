#include "engine/sources/factory.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/sources/blocknet/node_source.h"
#include "engine/sources/blocknet/pool_source.h"
#include "engine/sources/network.h"
#include "engine/sources/node/node_source.h"
#include "engine/sources/practice/blocknet_practice.h"
#include "engine/sources/practice/stratum_practice.h"
#include "engine/sources/stratum/stratum_source.h"

#include <QRegularExpression>

namespace adit {
namespace {

void vetLogin(const SourceSetup& setup) {
    const bool bitcoin = setup.algorithm->family->protocol == Family::Protocol::Bitcoin;
    const Pool& pool = setup.pool;
    if (setup.endpoint.kind != Endpoint::Kind::Practice) {
        refusePlaceholders(pool.wallet, !bitcoin);
    }
    switch (setup.endpoint.kind) {
    case Endpoint::Kind::Practice:
        PracticeOptions::parse(pool.password);
        break;
    case Endpoint::Kind::Pool:
        if (pool.wallet.address.isEmpty()) {
            throw InputError(
                Text::tr("%1 needs the wallet or user name that it should pay").arg(setup.endpoint.toString()));
        }
        if (!bitcoin) {
            blocknet::Login::parse(pool.wallet);
        }
        break;
    case Endpoint::Kind::Node:
        if (bitcoin) {
            bitcoin::Payee::parse(pool.wallet.address);
        } else if (!pool.wallet.memo.isEmpty()) {
            throw InputError(
                Text::tr("A node cannot pass on a memo, so the exchange would not credit its blocks to you. "
                         "Give the node an address of your own."));
        } else if (!pool.wallet.address.isEmpty()) {
            blocknet::vetAddress(pool.wallet.address);
        }
        break;
    }
}

std::unique_ptr<Source> makePractice(SourceSetup setup) {
    std::unique_ptr<PracticePool> pool;
    const bool bitcoin = setup.algorithm->family->protocol == Family::Protocol::Bitcoin;
    if (bitcoin) {
        pool = std::make_unique<StratumPractice>(setup);
    } else {
        pool = std::make_unique<BlocknetPractice>(setup);
    }
    setup.endpoint = {Endpoint::Kind::Pool, "127.0.0.1", pool->port()};
    setup.pool = {.wallet = {"@practice"}};
    setup.proxy.reset();
    setup.forcedPow = nullptr;
    setup.sharesPerSecond = 2000;
    std::unique_ptr<Source> source = makeSource(std::move(setup));
    pool.release()->setParent(source.get());
    return source;
}

} // namespace

SourceSetup prepareSource(const Algorithm& algorithm, const Pool& pool, const QString& proxy) {
    SourceSetup setup{&algorithm, Endpoint::parse(pool.url)};
    setup.pool = pool.cleaned();
    if (!cleanPasted(proxy).isEmpty()) {
        setup.proxy = Endpoint::parseProxy(proxy);
    }
    if (!setup.pool.fingerprint.isEmpty()) {
        parseFingerprint(setup.pool.fingerprint);
        if (!setup.endpoint.tls || setup.endpoint.kind != Endpoint::Kind::Pool) {
            throw InputError(Text::tr("A TLS fingerprint needs a stratum+ssl:// URL"));
        }
    }
    vetLogin(setup);
    return setup;
}

QString doubtAbout(const SourceSetup& setup) {
    if (setup.algorithm->family->protocol == Family::Protocol::Blocknet) {
        const Wallet& wallet = setup.pool.wallet;
        const bool unknown = setup.endpoint.kind != Endpoint::Kind::Practice && !wallet.address.isEmpty() &&
                             blocknet::Login::parse(wallet).unknownForm;
        return unknown ? Text::tr("Adit does not know this form of address, so it cannot check it for typing errors. "
                                  "The pool or node will judge it.")
                       : QString();
    }
    // Logins are opaque, so only one that starts like an address is held to the rules of one.
    static const QRegularExpression kAddress(R"(^(?:\w+:)?((?:bc1|tb1|[13])[A-Za-z0-9]{24,})\b)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString address = kAddress.match(setup.pool.wallet.address).captured(1);
    try {
        if (setup.endpoint.kind == Endpoint::Kind::Pool && !address.isEmpty()) {
            bitcoin::Payee::parse(address);
        }
    } catch (const InputError& error) {
        return messageOf(error);
    }
    return {};
}

bool mayHaveBlocksWaiting(const SourceSetup& setup) {
    const bool bitcoin = setup.algorithm->family->protocol == Family::Protocol::Bitcoin;
    return setup.endpoint.kind == Endpoint::Kind::Node &&
           outbox::holdsAny(bitcoin ? setup.algorithm->name + '-' : BlocknetNodeSource::kChainPrefix);
}

std::unique_ptr<Source> makeSource(SourceSetup setup) {
    const bool bitcoin = setup.algorithm->family->protocol == Family::Protocol::Bitcoin;
    const Pool pool = setup.pool;
    if (setup.endpoint.kind == Endpoint::Kind::Practice) {
        return makePractice(std::move(setup));
    }
    if (setup.endpoint.kind == Endpoint::Kind::Node && bitcoin) {
        return std::make_unique<NodeSource>(std::move(setup), bitcoin::Payee::parse(pool.wallet.address));
    }
    if (setup.endpoint.kind == Endpoint::Kind::Node) {
        return std::make_unique<BlocknetNodeSource>(std::move(setup));
    }
    if (bitcoin) {
        return std::make_unique<StratumSource>(std::move(setup));
    }
    return std::make_unique<BlocknetPoolSource>(std::move(setup), blocknet::Login::parse(pool.wallet));
}

void probeSource(const SourceSetup& setup, QObject* context, const std::function<void(bool, const QString&)>& report) {
    Source* const source = makeSource(setup).release();
    source->setParent(context);
    const auto finish = [source, report](bool works, const QString& detail) {
        source->disconnect();
        source->end({});
        source->deleteLater();
        report(works, detail);
    };
    QObject::connect(source, &Source::jobArrived, source, [finish](const JobPtr& job) {
        finish(true, Text::tr("It gives %1 work, at difficulty %2")
                         .arg(job->algorithm->name)
                         .arg(difficultyOf(*job->algorithm, job->target), 0, 'g', 3));
    });
    QObject::connect(source, &Source::stalled, source, [finish](const QString& reason) { finish(false, reason); });
    QObject::connect(source, &Source::ended, source, [finish](const Ending& ending) { finish(false, ending.reason); });
    QTimer::singleShot(setup.timeouts.reply, source, [source, wait = setup.timeouts.reply] {
        source->end({Text::tr("No work came within %1").arg(formatDuration(wait))});
    });
    source->start();
}

} // namespace adit
