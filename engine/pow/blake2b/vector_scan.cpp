#include "engine/pow/blake2b/vector_scan.h"

#include "engine/pow/blake2b/arithmetic.h"
#include "engine/pow/vector_ops.h"

namespace adit::blake2b {

template <InstructionSet Set> void scanNonces(const Scan& scan) {
    const PreparedHeader header = *static_cast<const PreparedHeader*>(scan.preparedHeader);
    const Vector64 firstNonces = laneNumbers<Vector64>() + scan.firstNonce;
    for (u32 offset = 0; offset < scan.count; offset += kWidth<Vector64>) {
        const Vector64 first = hashHeader<VectorOps>(header, header.bytes, firstNonces + offset)[0];
        reportHits(scan, offset, 0, Vector64(VectorOps::swapBytes(Vector32(first))) & 0xffffffffU);
    }
}

template void scanNonces<kThisSet>(const Scan&);

} // namespace adit::blake2b
