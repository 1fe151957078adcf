#include "engine/settings/options.h"

#include "engine/base/text.h"
#include "engine/pow/algorithm.h"

#include <numeric>

namespace adit {
namespace {

QString algorithmChoices() {
    QStringList names;
    std::ranges::transform(algorithms(), std::back_inserter(names), &Algorithm::name);
    return names.join('|');
}

std::vector<Option> makeOptionTable() {
    using enum Option::Group;
    // clang-format off
    return {
        {Where, {"algo", "a", "algorithm"}, algorithmChoices(),
         "What to mine; the first is the default. It picks the saved profile that last mined this."},
        {Where, {"profile"}, "NAME", "Use this saved profile. Repeat it to mine several at once."},
        {Where, {"url", "o", "pool", "pool-url"}, "URL",
         "A pool or a node; repeat it for backups. A pool is HOST:PORT, stratum+tcp:// or stratum+ssl://, and a node is "
         "http:// or https://. With none given or saved, or with the word practice, Adit mines its built-in pool, which "
         "earns nothing."},
        {Where, {"proxy", "x"}, "URL", "Connect through a proxy, socks5://HOST:PORT."},
        {Where, {"pow"}, "auto|argon2id|blake2b",
         "Blocknet's algorithm, whatever its jobs say. The default follows them through the fork."},
        {Where, {"tls"}, "[on|off]", "Use TLS for the pools, or do not."},
        {Where, {"no-strict-ssl"}, "[on|off]", "Accept any certificate. Pinning one is safer."},

        {Payee, {"wallet"}, "ADDRESS", "The payee, at every pool and node that has no login of its own."},
        {Payee, {"address", "coinbase-addr"}, "ADDRESS",
         "The same. Where a line has both, this one is for the nodes."},
        {Payee, {"user", "u", "username"}, "LOGIN",
         "The wallet or account at a pool. At a Bitcoin or Qubitcoin node it is the RPC name."},
        {Payee, {"worker", "w", "pool-worker"}, "NAME", "This rig's name at the pool."},
        {Payee, {"memo", "payout-memo"}, "TEXT", "The memo that goes with an exchange's Blocknet address."},

        {Secrets, {"pass", "p", "password"}, "PASSWORD",
         "A pool's password, or a node's password or token. Other users of the machine can read a command line; the "
         "settings file is private."},
        {Secrets, {"userpass", "O"}, "LOGIN:PASSWORD", "A pool's own login and its password."},
        {Secrets, {"cookie"}, "FILE", "A node's cookie file, in place of a password."},
        {Secrets, {"tls-fingerprint"}, "HEX", "Trust the certificate with this SHA-256 digest, and no other."},

        {Devices, {"devices", "d"}, "LIST",
         "Such as cpu,0,1. GPUs are numbered in PCI order. The default is every GPU, or the CPU where there is none."},
        {Devices, {"threads", "t"}, "N", "CPU threads."},
        {Devices, {"batch"}, "N", "Work in one launch: nonces or, for Argon2id, blocks a lane."},
        {Devices, {"regcap"}, "N", "The most registers that a GPU thread may use, from 24 to 255."},
        {Devices, {"lanes"}, "N", "Hashes in progress at once."},
        {Devices, {"vram"}, "GIB", "The most memory to use on a GPU."},
        {Devices, {"ram"}, "GIB", "The most RAM for Argon2id on the CPU. Checking shares takes up to 2 GiB more."},
        {Devices, {"pl"}, "WATTS", "A card's power limit, until mining stops. It needs root."},
        {Devices, {"lock-cclock", "cclk"}, "MHZ", "Lock a card's core clock, until mining stops. It needs root."},
        {Devices, {"division"}, "N", "The SMs or threads that Argon2id gets beside another coin, in place of autotune's choice."},
        {Devices, {"block-threads"}, "N", "Threads in a GPU's block, in place of autotune's choice."},
        {Devices, {"launch-ms"}, "N", "The length of an automatic batch, in place of autotune's choice."},
        {Devices, {"stage-skew"}, "N", "Argon2id's stage ratio, in place of autotune's choice."},
        {Devices, {"doubles"}, "0|1", "Whether SHA-256 shifts in doubles, in place of autotune's choice."},
        {Devices, {"multiply-adds"}, "0|1", "Whether SHA-256 adds by multiply-adds, in place of autotune's choice."},
        {Devices, {"overlap"}, "0|1", "Whether qhash overlaps two hashes, in place of autotune's choice."},

        {SecondCoin, {"a2", "algo2", "algorithm2"}, algorithmChoices(), "A coin to mine beside the first."},
        {SecondCoin, {"o2", "url2", "pool2", "dualpool"}, "URL", "Its pool or node; repeat it for backups."},
        {SecondCoin, {"u2", "user2", "dualuser"}, "LOGIN", "As -u."},
        {SecondCoin, {"wallet2", "address2"}, "ADDRESS", "As --wallet."},
        {SecondCoin, {"p2", "pass2", "password2", "dualpass"}, "PASSWORD", "As -p."},
        {SecondCoin, {"w2", "worker2", "dualworker"}, "NAME", "As -w."},
        {SecondCoin, {"memo2"}, "TEXT", "As --memo."},
        {SecondCoin, {"d2", "devices2"}, "LIST", "Its devices; by default those of -d. A device that both name mines both."},
        {SecondCoin, {"threads2"}, "N", "Its CPU threads."},

        {Rules, {"no-autotune"}, "", "Do not search for faster settings while mining."},
        {Rules, {"load"}, "PERCENT", "Work for only this part of the time, from 5 to 100."},
        {Rules, {"max-temp"}, "CELSIUS",
         "Rest a GPU at this temperature, or never with the word off. It rests until it is 10 degrees cooler. By "
         "default it rests at 88 and resumes at 75."},
        {Rules, {"resume-temp"}, "CELSIUS", "Resume at this temperature instead."},
        {Rules, {"timetable"}, "SPANS", "Mine only in these local hours, as in \"mon-fri 22-7, sat-sun 0-24\"."},
        {Rules, {"idle-only"}, "MINUTES",
         "Mine only when nobody has used the desktop for this long. The word off lifts a saved rule."},
        {Rules, {"mains-only"}, "", "Pause on battery."},

        {Api, {"api-port", "http-port"}, "PORT", "Listen on 127.0.0.1."},
        {Api, {"api-bind"}, "ADDRESS:PORT", "Listen on this address. Any but loopback needs a token."},
        {Api, {"api-token"}, "TOKEN", "Require this bearer token. It also allows pause and resume at /json_rpc."},

        {General, {"config", "c"}, "FILE", "Use this settings file."},
        {General, {"override"}, "",
         "The options after this replace those before it. They do so just as a line replaces the saved settings."},
        {General, {"duration"}, "SECONDS", "Exit after this long."},
        {General, {"log-file", "l"}, "FILE", "Write the log here. It rotates at 5 MiB, and three old files are kept."},
        {General, {"no-color"}, "", "No colour, even on a terminal."},
        {General, {"help", "h"}, "", "Print a summary."},
        {General, {"version", "V"}, "", "Print the version."},

        {Commands, {"start"}, "", "Start mining at once.", {"window"}},
        {Commands, {"dry-run"}, "", "Check the options, print the devices, pools and payees, and exit.", {"mine"}},
        {Commands, {"benchmark"}, "", "Stands for the command bench.", {"bench"}},
        {Commands, {"kind"}, "kernel|pipeline",
         "The kernel alone, or (the default) everything from job to checked share.", {"bench"}},
        {Commands, {"seconds"}, "N", "The length of a round; 2 by default.", {"bench"}},
        {Commands, {"rounds"}, "N", "The number of rounds; 5 by default.", {"bench"}},
        {Commands, {"baseline"}, "FILE", "Compare with the JSON of an earlier run.", {"bench"}},
        {Commands, {"version-rolling"}, "", "As on a pool that allows version rolling.", {"bench", "tune"}},
        {Commands, {"list-devices"}, "", "Stands for the command devices.", {"devices"}},
        {Commands, {"json"}, "", "Print JSON.", {"bench", "devices"}},
    };
    // clang-format on
}

qsizetype editDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 0; i < b.size(); ++i) {
            const qsizetype replaced = diagonal + (letter == b[i] ? 0 : 1);
            diagonal = std::exchange(row[i + 1], std::min({replaced, row[i] + 1, row[i + 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::span<const Option> options() {
    static const std::vector<Option> kOptions = makeOptionTable();
    return kOptions;
}

const Option* findOption(const QString& name) {
    const auto found =
        std::ranges::find_if(options(), [&name](const Option& option) { return option.names.contains(name); });
    return found == options().end() ? nullptr : &*found;
}

QStringList tuningOptions() {
    QStringList names;
    for (const Option& option : options()) {
        if (option.group == Option::Group::Devices && option.name() != "devices") {
            names << option.name();
        }
    }
    return names;
}

QString dashed(const QString& name) {
    return (name.size() == 1 ? "-" : "--") + name;
}

QString suggestion(const QString& typed, const QStringList& known, const QString& prefix) {
    const auto distance = [&](const QString& name) { return editDistance(typed.toLower().left(40), name); };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    const bool near = nearest != known.end() && typed.size() > 2 && distance(*nearest) <= 2;
    return near ? ' ' + Text::tr("Did you mean %1?").arg(prefix + *nearest) : QString();
}

} // namespace adit
