#include "engine/pow/algorithm.h"

namespace adit {

double Algorithm::guessGpuRate(u64 memoryBytes) const {
    constexpr double kModestCardBytes = 12 * 0x1p30;
    return typicalGpuRate *
           visit([] { return 1.0; }, [&] { return static_cast<double>(memoryBytes) / kModestCardBytes; });
}

qsizetype Algorithm::kernelHeaderBytes(const QByteArray& header) const {
    return visit([&] { return header.size(); }, [this] { return knownAnswer.header.size(); });
}

KnownAnswer Algorithm::knownAnswerFor(qsizetype headerBytes) const {
    KnownAnswer answer = knownAnswer;
    if (sweep.digest && answer.header.size() != headerBytes) {
        answer.header = answer.header.leftJustified(headerBytes, '\x5a', true);
        answer.digest = sweep.digest(answer.header, answer.nonce);
    }
    return answer;
}

} // namespace adit
