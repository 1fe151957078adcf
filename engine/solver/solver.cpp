#include "engine/solver/solver.h"

#include "engine/base/log.h"
#include "engine/base/text.h"
#include "engine/pow/sha256d/sha256d.h"
#include "engine/supervision/device_supervisor.h"

namespace adit {

// What the workers share.
struct Solver::Task {
    Task(std::vector<block_file::Block> given, u64 nonces, std::size_t devices)
        : blocks(std::move(given)), dealer(blocks.size(), nonces, devices) {}

    const std::vector<block_file::Block> blocks;
    RangeDealer dealer;
    std::stop_source finished;
    std::atomic<Clock::time_point> firstBatch{};
    std::atomic<Clock::time_point> lastBatch{};
};

class Solver::BlockFeed final : public Feed {
public:
    BlockFeed(Search& search, std::shared_ptr<Task> task, std::size_t device)
        : Feed(search), task_(std::move(task)), dealer_(task_->dealer), device_(device) {}
    ~BlockFeed() override { dealer_.takeBack(device_); }

    void supply(const Orders& /*orders*/) override {
        Clock::time_point never{};
        task_->firstBatch.compare_exchange_strong(never, Clock::now());
        while (const auto claim = dealer_.claim(device_, held_, 4 * search().facts().batch / (held_.size() + 1) + 1)) {
            const block_file::Block& block = task_->blocks[claim->block];
            const WorkId id = newWorkId();
            search().add({id, block.header, block.target, claim->first, claim->count, {}, true});
            claims_[id] = *claim;
            held_.insert(claim->block);
        }
    }

    void holdBack() override {}

    Credit take(const BatchResult& batch, const Orders& /*orders*/) override {
        for (const Candidate& candidate : batch.candidates) {
            if (const auto found = claims_.find(candidate.work); found != claims_.end()) {
                addSolution(found->second.block, candidate.nonce);
            }
        }
        for (const WorkProgress& progress : batch.progress) {
            if (const auto found = claims_.find(progress.work); found != claims_.end()) {
                dealer_.addTried(found->second, progress.nonces);
                task_->lastBatch = Clock::now();
            }
        }
        for (const WorkId id : batch.ended) {
            if (const auto ended = claims_.extract(id)) {
                dealer_.release(ended.mapped());
                held_.erase(ended.mapped().block);
            }
        }
        for (const auto& [id, claim] : claims_) {
            if (dealer_.pointless(claim)) {
                search().retire(id, Retirement::Abort);
                held_.erase(claim.block);
            }
        }
        if (dealer_.finished()) {
            task_->finished.request_stop();
        }
        return {batch.hashes};
    }

private:
    void addSolution(std::size_t number, u64 nonce) {
        const block_file::Block& block = task_->blocks[number];
        if (toUint256(sha256d::algorithm().sweep.digest(block.header, nonce)) > block.target) {
            throw Error(Text::tr("It returned a wrong hash. Lower any overclock, and try again."));
        }
        dealer_.addSolution(number, static_cast<u32>(nonce));
    }

    std::shared_ptr<Task> task_;
    RangeDealer& dealer_;
    std::size_t device_;
    std::map<WorkId, RangeDealer::Claim> claims_;
    std::set<std::size_t> held_;
};

Solver::Solver(std::vector<block_file::Block> blocks, std::vector<DevicePtr> devices, Plan plan, u64 nonces,
               const SupervisionTimes& times)
    : task_(std::make_shared<Task>(std::move(blocks), nonces, devices.size())), devices_(std::move(devices)),
      plan_(std::move(plan)), times_(times) {}

std::vector<BlockProgress> Solver::progress() const {
    return task_->dealer.progress();
}

std::optional<Solver::Summary> Solver::run(const std::stop_token& stop) {
    const Algorithm& algorithm = sha256d::algorithm();
    const auto untuned = std::make_shared<SharedTuning>(TuningCache({}));
    std::list<DeviceSupervisor> supervisors;
    for (const DevicePtr& device : devices_) {
        const MakeFeed makeFeed = [task = task_, number = supervisors.size()](Search& search) {
            return std::make_unique<BlockFeed>(search, task, number);
        };
        supervisors.emplace_back(device, untuned, times_).assign(0, makeFeed);
        supervisors.back().workerFor(0)->order({.spec = SearchSpec{&algorithm, bitcoin::kHeaderBytes, false, true},
                                                .loadPercent = plan_.rules.loadPercent,
                                                .tuning = {plan_.tuningFor(device->info()), algorithm.name}});
    }
    const std::stop_callback forward(stop, [this] { task_->finished.request_stop(); });
    Clock::time_point anyWorkedAt = Clock::now();
    for (; !task_->dealer.finished() && !stop.stop_requested(); sleepUnlessStopped(task_->finished.get_token(), 50ms)) {
        QString problem = Text::tr("No GPU can be used");
        bool anyLeft = false;
        for (std::size_t number = 0; DeviceSupervisor & supervisor : supervisors) {
            const QStringList faults = supervisor.tick(plan_.rules, false);
            const DeviceSnapshot device = supervisor.snapshot();
            const QString prefix = device.info.label() + ": ";
            // A device that miscomputes may have passed over a solution, so nothing that it tried can be trusted.
            if (supervisor.failure() && !supervisor.failure()->cure) {
                throw Error(prefix + device.problem);
            }
            std::ranges::for_each(faults, [&prefix](const QString& fault) { log::warning(prefix + fault); });
            if (device.state == DeviceState::NotResponding) {
                task_->dealer.takeBack(number);
            }
            anyLeft |= !supervisor.failure();
            if (device.problem.isEmpty()) {
                anyWorkedAt = Clock::now();
            } else {
                problem = prefix + device.problem;
            }
            ++number;
        }
        if (!anyLeft || since(anyWorkedAt) > times_.givenUp) {
            throw Error(problem);
        }
    }
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    std::ranges::for_each(supervisors, [](DeviceSupervisor& supervisor) { supervisor.unassign(0); });
    Summary summary{{}, task_->lastBatch.load() - task_->firstBatch.load()};
    for (const BlockProgress& block : progress()) {
        summary.nonces.push_back(block.nonce);
        summary.hashes += block.tried;
        summary.wasted += block.nonce ? block.tried - *block.nonce - 1 : 0;
    }
    return summary;
}

} // namespace adit
