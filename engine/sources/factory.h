#pragma once

#include "engine/sources/source.h"

namespace adit {

// Cleans what was pasted, and checks all that can be checked without a connection. Throws an InputError.
SourceSetup prepareSource(const Algorithm& algorithm, const Pool& pool, const QString& proxy = {});

// A doubt about the login that is no reason to refuse it, or nothing.
QString doubtAbout(const SourceSetup& setup);

// Whether it is a node, and the outbox holds blocks that could be for its chain.
bool mayHaveBlocksWaiting(const SourceSetup& setup);

// Not yet started. Throws an Error if Practice cannot listen.
std::unique_ptr<Source> makeSource(SourceSetup setup);

// Connects until the source gives work or fails, reports that once, and disconnects. Ends with `context`.
void probeSource(const SourceSetup& setup, QObject* context,
                 const std::function<void(bool works, const QString& detail)>& report);

} // namespace adit
