#include "tests/support/device_contract.h"

#include "engine/base/bytes.h"
#include "engine/devices/known_answer.h"
#include "engine/devices/pipeline.h"
#include "engine/pow/argon2id/argon2id.h"
#include "engine/pow/bitcoin/header.h"
#include "engine/pow/blake2b/faraday.h"
#include "engine/sources/stratum/messages.h"
#include "tests/support/testing.h"

#include <set>

namespace adit::testing {
namespace {

Work workOf(const QJsonValue& vector) {
    const QByteArray whole = fromHex(vector["header"]);
    if (whole.isEmpty()) {
        return {0, fromHex(vector["header_base"]), targetForHashes(1), vector["nonce"].toString().toULongLong(), 1};
    }
    return {0, whole.left(76), targetForHashes(1), qFromLittleEndian<u32>(whole.constData() + 76), 1};
}

std::vector<Work> worksOf(const QJsonArray& published) {
    std::vector<Work> works;
    for (const QJsonValue vector : published) {
        works.push_back(workOf(vector));
    }
    return works;
}

QJsonArray qhashVectors() {
    QJsonArray all = vectors("qhash.json")["real"].toArray();
    for (const QJsonValue vector : vectors("qhash.json")["synthetic"].toArray()) {
        all.append(vector);
    }
    return all;
}

// The nonces and versions of a work that meet its target, by the code that decides shares.
std::set<std::pair<u64, u32>> solutionsOf(const Algorithm& algorithm, const Work& work) {
    std::set<std::pair<u64, u32>> solutions;
    for (u64 nonce = work.firstNonce; nonce < work.firstNonce + work.count; ++nonce) {
        for (u32 version = 0; version < work.hashesPerNonce(); ++version) {
            const QByteArray header =
                work.versions.empty() ? work.header : bitcoin::withVersion(work.header, work.versions[version]);
            if (toUint256(algorithm.sweep.digest(header, nonce)) <= work.target) {
                solutions.emplace(nonce, version);
            }
        }
    }
    return solutions;
}

std::set<std::pair<u64, u32>> placesOf(const std::vector<Candidate>& candidates) {
    std::set<std::pair<u64, u32>> places;
    for (const Candidate& candidate : candidates) {
        places.emplace(candidate.nonce, candidate.versionIndex);
    }
    return places;
}

} // namespace

std::vector<Candidate> DeviceContract::searchAll(Device& device, const SearchSpec& spec, std::vector<Work> works,
                                                 const Tuning& tuning) {
    const std::unique_ptr<Search> search = device.open(spec, tuning);
    WorkId id = 0;
    for (Work& work : works) {
        work.id = id++;
        search->add(work);
    }
    std::vector<Candidate> found;
    Pipeline(*search).run([&found](const BatchResult& batch) {
        found.insert(found.end(), batch.candidates.begin(), batch.candidates.end());
        return true;
    });
    std::ranges::sort(found, {}, [](const Candidate& c) { return std::pair{c.work, c.nonce}; });
    return found;
}

void DeviceContract::checkArgon2id(Device& device, const QJsonArray& vectors) {
    Algorithm algorithm = argon2id::algorithm();
    algorithm.laneBlocks = vectors[0]["memory_kib"].toInt();
    const std::vector<Work> works = worksOf(vectors);
    const std::vector<Candidate> found = searchAll(device, SearchSpec::plain(algorithm), works, {.cpuThreads = 2});
    QCOMPARE(found.size(), works.size());
    for (const Candidate& candidate : found) {
        QCOMPARE(toHex(candidate.digest), vectors[static_cast<qsizetype>(candidate.work)]["hash"].toString());
    }
}

void DeviceContract::passesEveryKnownAnswerTest() {
    for (const DevicePtr& device : devices_) {
        for (const SearchSpec& spec : SearchSpec::common()) {
            if (spec.algorithm->sweep.digest) {
                QCOMPARE(errorOf([&] { KnownAnswerTest::run(*device->open(spec, {}), spec); }), "");
            }
        }
    }
}

void DeviceContract::givesThePublishedDigests() {
    const auto check = [this](const Algorithm& algorithm, const QJsonArray& published) {
        const std::vector<Work> works = worksOf(published);
        for (const DevicePtr& device : devices_) {
            const std::vector<Candidate> found =
                searchAll(*device, {&algorithm, works[0].header.size(), false, true}, works);
            QCOMPARE(found.size(), works.size());
            for (qsizetype i = 0; i < published.size(); ++i) {
                QCOMPARE(toHex(found[i].digest), published[i]["hash"].toString());
            }
        }
    };
    check(algorithmNamed("qhash"), qhashVectors());
    check(algorithmNamed("sha256d"), vectors("sha256d.json")["real"].toArray());
    for (const QJsonValue vector :
         vectors("argon2id.json")["faraday_blake2b_provisional"].toObject()["vectors"].toArray()) {
        check(faraday::algorithm(vector["network"] == "mainnet" ? BlocknetNetwork::Main : BlocknetNetwork::Test),
              {vector});
    }
}

void DeviceContract::singlePrecisionFindsThePublishedQhashes() {
    const Algorithm& qhash = algorithmNamed("qhash");
    const QJsonArray published = qhashVectors();
    const std::vector<Work> works = worksOf(published);
    for (const DevicePtr& device : devices_) {
        const std::vector<Candidate> found = searchAll(*device, SearchSpec::plain(qhash), works);
        QCOMPARE(found.size(), works.size());
        for (qsizetype i = 0; i < published.size(); ++i) {
            // Whatever a device says, the checker must be able to tell that it is sound.
            QVERIFY(
                qhash.sweep.mayReport(works[i].header, works[i].firstNonce, leadingWord(toUint256(found[i].digest))));
            if (!published[i]["void"].toBool() && !published[i]["case"].toString().contains("needs double precision")) {
                QCOMPARE(toHex(found[i].digest), published[i]["hash"].toString().left(8));
            }
        }
    }
}

void DeviceContract::findsTheSharesOfARealPoolJob() {
    const QJsonValue job = vectors("qhash.json")["stratum_job"];
    const CoinbaseTemplate block = stratum::Notify::parse(job["notify_params"]).with({fromHex(job["extranonce1"]), 4});
    const Work work{0, block.headerAt(2).serialized(), stratumTarget(job["difficulty"].toDouble()), 0, 1 << 20};
    const Algorithm& qhash = algorithmNamed("qhash");
    for (const DevicePtr& device : devices_) {
        QJsonArray shares;
        QJsonArray voided;
        for (const Candidate& candidate : searchAll(*device, SearchSpec::plain(qhash), {work})) {
            const QByteArray digest = qhash.sweep.digest(work.header, candidate.nonce);
            if (toUint256(digest) <= work.target || digest == QByteArray(32, '\xff')) {
                (toUint256(digest) <= work.target ? shares : voided)
                    .append(toHexNumber(static_cast<u32>(candidate.nonce)));
            }
        }
        QCOMPARE(shares, job["share_nonces"].toArray());
        QCOMPARE(voided, job["void_nonces"].toArray());
    }
}

void DeviceContract::rolledVersionsAgreeWithTheChecker() {
    const Algorithm& sha256d = algorithmNamed("sha256d");
    const QByteArray header = sha256d.knownAnswer.header;
    const Work work{
        0, header, targetForHashes(256), bitcoin::kNonces - 1001, 1001, bitcoin::rolledVersions(header, 0x1400a000)};
    for (const DevicePtr& device : devices_) {
        QCOMPARE(placesOf(searchAll(*device, {&sha256d, header.size(), true}, {work})), solutionsOf(sha256d, work));
    }
}

// Some scans have several hashes under way, and must bring the last ones home.
void DeviceContract::everyNonceOfAShortRunIsTriedOnce() {
    for (const char* name : {"sha256d", "qhash"}) {
        const Algorithm& algorithm = algorithmNamed(name);
        const QByteArray header = algorithm.knownAnswer.header;
        for (const bool rolled : {false, true}) {
            std::vector<Work> works;
            u64 hashes = 0;
            for (const u64 count : rolled ? std::vector<u64>{1, 17} : std::vector<u64>{1, 15, 16, 17, 33, 300}) {
                works.push_back({0, header, targetForHashes(1), 1000 * count, count,
                                 rolled ? bitcoin::rolledVersions(header, 0x1e000) : std::vector<u32>{}});
                hashes += count * works.back().hashesPerNonce();
            }
            for (const DevicePtr& device : devices_) {
                const std::vector<Candidate> found = searchAll(*device, {&algorithm, header.size(), rolled}, works);
                QCOMPARE(found.size(), hashes);
                QCOMPARE(placesOf(found).size(), hashes);
                QVERIFY(std::ranges::all_of(found, [&](const Candidate& candidate) {
                    const Work& work = works.at(candidate.work);
                    const QByteArray hashed =
                        rolled ? bitcoin::withVersion(header, work.versions.at(candidate.versionIndex)) : header;
                    const u32 leading = leadingWord(toUint256(candidate.digest));
                    return candidate.nonce - work.firstNonce < work.count &&
                           (algorithm.sweep.mayReport != nullptr
                                ? algorithm.sweep.mayReport(hashed, candidate.nonce, leading)
                                : leading == leadingWord(toUint256(algorithm.sweep.digest(hashed, candidate.nonce))));
                }));
            }
        }
    }
}

void DeviceContract::blake2bTakesAnyHeaderLength() {
    // The nonce ends a block, lies across two, starts one, and follows two whole ones.
    for (const qsizetype length : {120, 125, 128, 259}) {
        const Work work{0, QByteArray(length, 'h'), targetForHashes(64), 0xffffff00, 999};
        for (const DevicePtr& device : devices_) {
            QCOMPARE(placesOf(searchAll(*device, {&faraday::algorithm(), length}, {work})),
                     solutionsOf(faraday::algorithm(), work));
        }
    }
}

void DeviceContract::argon2idAgreesWithLibargon2() {
    std::map<int, QJsonArray> byMemory;
    for (const QJsonValue vector : vectors("argon2id.json")["small_memory"].toArray()) {
        byMemory[vector["memory_kib"].toInt()].append(vector);
    }
    for (u64 nonce = 1ULL << 62; byMemory[16'384].size() < 12; ++nonce) {
        const QByteArray salt = QByteArray::number(nonce * nonce).leftJustified(92, 's');
        byMemory[16'384].append(QJsonObject{{"memory_kib", 16'384},
                                            {"header_base", toHex(salt)},
                                            {"nonce", QString::number(nonce)},
                                            {"hash", toHex(libargon2Hash(16'384, salt, nonce))}});
    }
    for (const DevicePtr& device : devices_) {
        for (const auto& [memory, group] : byMemory) {
            checkArgon2id(*device, group);
        }
    }
}

void DeviceContract::reportsOnlyTheLowestSolution() {
    const Algorithm& sha256d = algorithmNamed("sha256d");
    std::vector<Work> works;
    std::vector<u64> lowest;
    for (int i = 0; i < 100; ++i) {
        works.push_back({0, QByteArray(76, static_cast<char>(i)), targetForHashes(1 << i % 9), 0, 4000, {}, true});
        lowest.push_back(solutionsOf(sha256d, works.back()).begin()->first);
        works.back().count = bitcoin::kNonces;
    }
    for (const DevicePtr& device : devices_) {
        std::vector<u64> found;
        for (const Candidate& candidate : searchAll(*device, {&sha256d, 76, false, true}, works, {.cpuThreads = 3})) {
            found.push_back(candidate.nonce);
        }
        QCOMPARE(found, lowest);
    }
}

void DeviceContract::survivesATargetThatEverythingMeets() {
    constexpr u64 kCount = 100'003;
    const Algorithm& qhash = algorithmNamed("qhash");
    for (const DevicePtr& device : devices_) {
        const std::unique_ptr<Search> search = device->open(SearchSpec::plain(qhash), {.batch = kCount});
        search->add({0, qhash.knownAnswer.header, targetForHashes(1), 0, kCount});
        QVERIFY(search->enqueue(0, 20ms));
        const BatchResult batch = search->collect(0);
        QVERIFY(batch.candidates.size() <= 512);
        QCOMPARE(batch.candidates.size() + batch.lostCandidates, batch.hashes);
    }
}

void DeviceContract::interruptionsLoseAndRepeatNothing() {
    const Algorithm& sha256d = algorithmNamed("sha256d");
    for (const DevicePtr& device : devices_) {
        const u64 count = longRunNonces();
        const Work work{0, sha256d.knownAnswer.header, targetForHashes(static_cast<double>(count) / 200), 12'345,
                        count};
        const std::unique_ptr<Search> search = device->open(SearchSpec::plain(sha256d), {.batch = count / 4});
        search->add(work);
        Pipeline pipeline(*search);
        std::vector<Candidate> found;
        u64 hashes = 0;
        int batches = 0;
        for (pipeline.fill(); !pipeline.empty(); pipeline.fill()) {
            if (++batches < 30) {
                search->interrupt(Interruption::NewJob);
            }
            const BatchResult batch = pipeline.collectOldest();
            found.insert(found.end(), batch.candidates.begin(), batch.candidates.end());
            hashes += batch.hashes;
        }
        QVERIFY(batches > 4);
        QCOMPARE(hashes, count);
        QCOMPARE(placesOf(found).size(), found.size());
        QCOMPARE(placesOf(found), placesOf(searchAll(*device, SearchSpec::plain(sha256d), {work})));
    }
}

} // namespace adit::testing
