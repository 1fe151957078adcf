adit_layer(cuda)
target_link_libraries(adit_cuda PUBLIC adit_engine)

# A Toolkit is optional. It gives NVTX, a first place to look for NVRTC, and headers for the tests to check ours against.
set(toolkit_libraries "")
if(NOT ADIT_CUDA_ROOT STREQUAL "NONE")
    set(roots ${ADIT_CUDA_ROOT} $ENV{CUDA_HOME} /usr/local/cuda /opt/cuda)
    find_path(toolkit_headers nvtx3/nvToolsExt.h HINTS ${roots} PATH_SUFFIXES include targets/x86_64-linux/include
        NO_CACHE)
    find_library(nvrtc NAMES libnvrtc.so.13 libnvrtc.so.12 NAMES_PER_DIR HINTS ${roots} PATH_SUFFIXES lib64 lib NO_CACHE)
    if(toolkit_headers)
        target_include_directories(adit_cuda SYSTEM PUBLIC ${toolkit_headers})
        target_compile_definitions(adit_cuda PRIVATE ADIT_NVTX)
        target_link_libraries(adit_cuda PRIVATE ${CMAKE_DL_LIBS})
    endif()
    if(nvrtc)
        string(REGEX MATCH ".*/" toolkit_libraries ${nvrtc})
    endif()
endif()
target_compile_definitions(adit_cuda PRIVATE ADIT_TOOLKIT_LIBRARY_DIR="${toolkit_libraries}")

# What NVRTC compiles: the kernels, and the freestanding headers that they share with the CPU.
file(GLOB kernel_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} kernels/* ../engine/pow/*/arithmetic.h)
list(APPEND kernel_sources engine/pow/portable.h engine/pow/bitcoin/sha256.h engine/pow/bitcoin/header_hash.h
    engine/pow/argon2id/placement.h)
list(TRANSFORM kernel_sources PREPEND ${PROJECT_SOURCE_DIR}/)
qt_add_resources(adit_cuda kernels PREFIX /kernels BASE ${PROJECT_SOURCE_DIR} FILES ${kernel_sources})

# The same kernels for machines with no NVRTC. KernelBuildTest checks that none is missing.
include(embed_ptx.cmake)
set(kernels argon2id_blocks2097152)
foreach(kind versions1_header76_exact0 versions1_header76_exact1 versions16_header76_exact0)
    list(APPEND kernels qhash_${kind}_doubles0 qhash_${kind}_doubles1 sha256d_${kind}_doubles0 sha256d_${kind}_doubles1)
endforeach()
foreach(kind header156_exact0 header156_exact1 header0_exact0 header0_exact1)
    list(APPEND kernels blake2b_versions1_${kind}_doubles0)
endforeach()
adit_embed_ptx(adit_cuda 75 ${kernels})
adit_embed_ptx(adit_cuda 80 argon2id_blocks2097152)
