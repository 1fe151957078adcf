#pragma once

#include "app/wiring.h"

// Each returns the exit status, or throws an Error.
namespace adit::commands {

struct Context {
    const CommandLine& line;
    QStringList operands; // after the command's name
    Plan plan;
    FindHardware findHardware;
    bool colour = false;
};

int mine(const Context& context);
int bench(const Context& context);
int tune(const Context& context);
int solve(const Context& context);
int hash(const Context& context);
int devices(const Context& context);
int selftest(const Context& context);

// Runs a plan on this thread's event loop until `follow` returns false or a signal asks to quit; returns which.
// Throws an Error if the run fails, and passes on one from `follow`.
enum class RunEnd { Done, Interrupted };
RunEnd runEngine(Engine& engine, const Plan& plan, const std::function<bool(const Snapshot&)>& follow);

} // namespace adit::commands
