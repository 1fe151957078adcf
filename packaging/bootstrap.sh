#!/usr/bin/env bash
# From a fresh clone to a running Adit, on Debian 12 or Ubuntu 24.04.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
source packaging/lib/install.sh

usage() {
    cat <<'END'
Usage: packaging/bootstrap.sh run|test|build [CMAKE OPTION]...

Installs what is missing (with sudo, and only then), and builds into build/bin.
  run     then opens the window; with no display, mines Practice for 20 seconds
  test    then runs the tests
  build   does nothing more

A GPU needs only the NVIDIA driver. A CUDA Toolkit is used if there is one:
ADIT_CUDA_ROOT=FOLDER names it, and ADIT_CUDA_ROOT=NONE builds without it.
END
}

install_for_tests() {
    install_missing libargon2-dev openssl:openssl nodejs:node npm:npm "qemu-user:qemu-$(uname -m)" jq:jq curl:curl
    install_without_service prometheus
    local peers=tests/peers
    if [[ $peers/package-lock.json -nt $peers/node_modules/.package-lock.json ]]; then
        npm ci --ignore-scripts --prefix "$peers"
    fi
}

build() {
    cmake --preset default -DADIT_CUDA_ROOT="${ADIT_CUDA_ROOT-}" "$@"
    cmake --build --preset default --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
}

run() {
    if [[ -n ${DISPLAY-}${WAYLAND_DISPLAY-} ]]; then
        exec build/bin/adit
    fi
    say "there is no display, so mining Practice here for 20 seconds"
    exec build/bin/adit-cli --url practice --duration 20
}

case ${1-} in
run | build)
    install_missing "${build_needs[@]}"
    build -DADIT_TESTS=OFF "${@:2}"
    [[ $1 == build ]] || run
    ;;
test)
    install_missing "${build_needs[@]}"
    install_for_tests
    build -DADIT_TESTS=ON "${@:2}"
    ctest --preset default -j2
    ;;
-h | --help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
