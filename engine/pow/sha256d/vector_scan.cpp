#include "engine/pow/sha256d/vector_scan.h"

#include "engine/pow/bitcoin/vector_sweep.h"
#include "engine/pow/sha256d/arithmetic.h"

#ifdef ADIT_TANDEM
#include "engine/pow/sha256d/tandem_sweep.h"
#endif

namespace adit::sha256d {

template <InstructionSet Set> void scanNonces(const Scan& scan) {
#if defined(ADIT_TANDEM)
    tandem::sweep(scan);
#elif defined(__SHA__)
    sha_unit::sweep<32>(scan, [](sha_unit::Batch&) ADIT_INLINE_LAMBDA {});
#else
    bitcoin::sweep(scan,
                   [](const sha256::State<Vector32>& inner) ADIT_INLINE_LAMBDA { return finish<VectorOps>(inner)[0]; });
#endif
}

template void scanNonces<kThisSet>(const Scan&);

} // namespace adit::sha256d
