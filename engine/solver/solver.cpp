#include "engine/solver/solver.h"

#include "engine/base/text.h"
#include "engine/devices/known_answer.h"
#include "engine/devices/pipeline.h"
#include "engine/pow/sha256d/sha256d.h"

#include <future>

namespace adit {

Solver::Solver(std::vector<block_file::Block> blocks, std::vector<DevicePtr> devices, Plan plan, u64 nonces)
    : blocks_(std::move(blocks)), devices_(std::move(devices)), plan_(std::move(plan)),
      board_(blocks_.size(), nonces, devices_.size()) {}

std::optional<Solver::Summary> Solver::run(const std::stop_token& stop) {
    std::stop_source stopAll;
    const std::stop_callback forward(stop, [&stopAll] { stopAll.request_stop(); });
    std::vector<std::future<Clock::time_point>> threads;
    for (const DevicePtr& device : devices_) {
        threads.push_back(std::async(std::launch::async, [&, this] {
            try {
                return serve(*device, stopAll.get_token());
            } catch (const Error& error) {
                stopAll.request_stop();
                throw Error(device->info().label() + ": " + messageOf(error));
            }
        }));
    }
    Clock::time_point began = Clock::time_point::max();
    for (auto& thread : threads) {
        began = std::min(began, thread.get());
    }
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    Summary summary{{}, lastBatch_.load() - began};
    for (const BlockProgress& block : board_.progress()) {
        summary.nonces.push_back(block.nonce);
        summary.hashes += block.tried;
        summary.wasted += block.nonce ? block.tried - *block.nonce - 1 : 0;
    }
    return summary;
}

Clock::time_point Solver::serve(Device& device, const std::stop_token& stop) {
    const Algorithm& algorithm = sha256d::algorithm();
    const SearchSpec spec{&algorithm, bitcoin::kHeaderBytes, false, true};
    const Tuning tuning = plan_.tuningFor(device.info());
    const std::unique_ptr<Search> search = device.open(spec, tuning);
    KnownAnswerTest::run(*search, spec);
    const std::stop_callback onStop(stop, [&search] { search->interrupt(Interruption::Stop); });

    std::map<WorkId, SolveBoard::Claim> claims;
    std::set<std::size_t> held;
    WorkId lastId = 0;
    const auto claimMore = [&] {
        while (const auto claim = board_.claim(held, 4 * search->facts().batch / (held.size() + 1) + 1)) {
            const block_file::Block& block = blocks_[claim->block];
            search->add({++lastId, block.header, block.target, claim->first, claim->count, {}, true});
            claims[lastId] = *claim;
            held.insert(claim->block);
        }
    };
    const auto onBatch = [&](const BatchResult& batch) {
        lastBatch_ = Clock::now();
        for (const Candidate& candidate : batch.candidates) {
            const std::size_t block = claims.at(candidate.work).block;
            if (toUint256(algorithm.sweep.digest(blocks_[block].header, candidate.nonce)) > blocks_[block].target) {
                throw Error(Text::tr("It returned a wrong hash. Lower any overclock, and try again."));
            }
            board_.addSolution(block, static_cast<u32>(candidate.nonce));
        }
        for (const WorkProgress& progress : batch.progress) {
            board_.addTried(claims.at(progress.work).block, progress.nonces);
        }
        for (const WorkId id : batch.ended) {
            const SolveBoard::Claim claim = claims.extract(id).mapped();
            board_.release(claim);
            held.erase(claim.block);
        }
        for (const auto& [id, claim] : claims) {
            if (board_.pointless(claim)) {
                search->retire(id, Retirement::Abort);
                held.erase(claim.block);
            }
        }
        claimMore();
        return !stop.stop_requested();
    };
    const Clock::time_point began = lastBatch_ = Clock::now();
    claimMore();
    Pipeline(*search).run(onBatch, launchTimeOf(tuning));
    return began;
}

} // namespace adit
