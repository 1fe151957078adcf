# Of the Toolkit only headers are needed to build. NVRTC is loaded at run time, from here first.
if(NOT ADIT_CUDA_ROOT STREQUAL "NONE")
    set(roots ${ADIT_CUDA_ROOT} $ENV{CUDA_HOME} /usr/local/cuda /opt/cuda)
    find_path(ADIT_CUDA_INCLUDE nvrtc.h HINTS ${roots} PATH_SUFFIXES include targets/x86_64-linux/include)
    find_library(ADIT_NVRTC NAMES libnvrtc.so.13 libnvrtc.so.12 NAMES_PER_DIR HINTS ${roots} PATH_SUFFIXES lib64 lib)
    if(NOT ADIT_CUDA_INCLUDE OR NOT ADIT_NVRTC)
        message(FATAL_ERROR "No CUDA 12 or 13 found. Set ADIT_CUDA_ROOT to a Toolkit, or to NONE for the CPU alone.")
    endif()
endif()

if(ADIT_CUDA_ROOT STREQUAL "NONE")
    adit_layer(cuda EXCLUDE ".")
    target_sources(adit_cuda PRIVATE no_cuda.cpp)
    target_link_libraries(adit_cuda PUBLIC adit_engine)
    return()
endif()

adit_layer(cuda EXCLUDE "/(no_cuda|make_ptx)\\.cpp$")
target_include_directories(adit_cuda SYSTEM PUBLIC ${ADIT_CUDA_INCLUDE})
target_link_libraries(adit_cuda PUBLIC adit_engine ${CMAKE_DL_LIBS})
if(NOT DEFINED ADIT_TOOLKIT_LIBRARY_DIR) # Packages empty it: a folder of this machine means nothing on another.
    string(REGEX MATCH ".*/" ADIT_TOOLKIT_LIBRARY_DIR ${ADIT_NVRTC})
endif()
target_compile_definitions(adit_cuda PRIVATE ADIT_TOOLKIT_LIBRARY_DIR="${ADIT_TOOLKIT_LIBRARY_DIR}")

# What NVRTC compiles: the kernels, and the freestanding headers that they share with the CPU.
file(GLOB kernel_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} kernels/* ../engine/pow/*/arithmetic.h)
list(APPEND kernel_sources engine/pow/portable.h engine/pow/bitcoin/sha256.h engine/pow/bitcoin/header_hash.h
    engine/pow/argon2id/placement.h)
list(TRANSFORM kernel_sources PREPEND ${PROJECT_SOURCE_DIR}/)
qt_add_resources(adit_cuda kernels PREFIX /kernels BASE ${PROJECT_SOURCE_DIR} FILES ${kernel_sources})

if(ADIT_PTX_NVRTC)
    add_executable(make_ptx make_ptx.cpp)
    target_link_libraries(make_ptx PRIVATE adit_cuda)
    set(ptx ${CMAKE_CURRENT_BINARY_DIR}/ptx)
    add_custom_command(OUTPUT ${ptx}.cpp
        COMMAND make_ptx ${ADIT_PTX_NVRTC} ${ptx}
        COMMAND Qt6::rcc --name ptx --compress-algo zlib --output ${ptx}.cpp ${ptx}/ptx.qrc
        DEPENDS ${kernel_sources} kernel_source.cpp ../engine/pow/registry.cpp
        COMMENT "Making PTX")
    add_library(adit_ptx OBJECT ${ptx}.cpp)
    set_target_properties(adit_ptx PROPERTIES AUTOMOC OFF)
endif()
