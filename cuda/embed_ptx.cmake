# clang compiles the kernels to PTX with no Toolkit, and the driver compiles that for the card in hand.
find_program(ADIT_CLANG NAMES clang++ clang++-21 clang++-20 clang++-19 clang++-18 clang++-17 clang++-16 clang++-15
    clang++-14 DOC "clang++ 14 or newer, which makes the embedded PTX")
if(NOT ADIT_CLANG)
    message(FATAL_ERROR "clang++ 14 or newer compiles the GPU's kernels. Install it, or name it in ADIT_CLANG.")
endif()

# adit_embed_ptx(TARGET ARCHITECTURE NAME...) embeds :/ptx/ARCHITECTURE/NAME. A name is a KernelSource's: the file in
# cuda/kernels, then each constant with its value.
function(adit_embed_ptx target architecture)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/ptx)
    file(MAKE_DIRECTORY ${folder}/${architecture})
    foreach(name IN LISTS ARGN)
        string(REGEX MATCH "^([^_]+)(.*)" _ ${name})
        set(source ${PROJECT_SOURCE_DIR}/cuda/kernels/${CMAKE_MATCH_1}.cu)
        string(TOUPPER ${CMAKE_MATCH_2} constants)
        string(REGEX REPLACE "_([A-Z]+)([0-9]+)" "-DADIT_\\1=\\2;" constants ${constants})
        set(ptx ${folder}/${architecture}/${name})
        # A Toolkit that clang found would raise the PTX's version past 7.4, and with it the driver's.
        # Without -ffp-contract=off the CPU could not repeat qhash's single-precision result.
        add_custom_command(OUTPUT ${ptx}
            COMMAND ${ADIT_CLANG} -x cuda --cuda-device-only -nocudainc -nocudalib --cuda-path=${folder}
                --cuda-gpu-arch=sm_${architecture} -Xclang -target-feature -Xclang +ptx74
                -std=c++17 -O3 -ffp-contract=off -mllvm -pragma-unroll-threshold=1000000
                -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${ADIT_WERROR}>:-Werror>
                -I${PROJECT_SOURCE_DIR} -include cuda/kernels/clang_prelude.cuh -DADIT_KERNEL=${name} ${constants}
                -MD -MF ${ptx}.d -S ${source} -o ${ptx}
            DEPENDS ${source}
            DEPFILE ${ptx}.d
            COMMENT "Making PTX ${architecture}/${name}"
            COMMAND_EXPAND_LISTS VERBATIM)
        list(APPEND files ${ptx})
    endforeach()
    qt_add_resources(${target} ${target}_ptx${architecture} PREFIX /ptx BASE ${folder} FILES ${files}
        OPTIONS --compress-algo zlib)
endfunction()
