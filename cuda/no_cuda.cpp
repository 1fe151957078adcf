#include "cuda/discovery.h"

#include "engine/base/text.h"

namespace adit::cuda {

Hardware findGpus() {
    return {{}, Text::tr("This copy of Adit was built without CUDA.")};
}

} // namespace adit::cuda
