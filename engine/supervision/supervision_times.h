#pragma once

#include "engine/base/clock.h"

namespace adit {

struct SupervisionTimes {
    Milliseconds notResponding = 20s;
    Milliseconds givenUp = 45s; // then only a new process can get the device back
    Milliseconds longestCompile = 15min;
    Milliseconds retry = 2s;
    Milliseconds stopping = 800ms; // for a worker to end
    Milliseconds draining = 3s;    // for its last shares to be checked and answered
    Milliseconds firstSetAside = 5min;
    Milliseconds sensors = 1s;
    Milliseconds restWithoutSensor = 1min; // before a rest for heat that nothing can end is a problem
};

} // namespace adit
