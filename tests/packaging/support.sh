# shellcheck shell=bash
# Sourced by each test: a scratch folder, fresh XDG folders, and assertions.
set -euo pipefail

build=$(realpath "$1")
# shellcheck disable=SC2034
cli=$build/bin/adit-cli
scratch=$(mktemp -d)
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache
export LC_ALL=C.UTF-8 no_proxy='*'
unset ADIT_API_TOKEN

clean_up() {
    jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

need() {
    local tool
    for tool; do
        if ! command -v "$tool" >/dev/null; then
            echo "SKIP: $tool is not installed"
            exit 77
        fi
    done
}

fail() {
    echo "FAIL: $*"
    find "$scratch" -maxdepth 1 -name '*.out' -exec tail --verbose --lines 20 {} +
    exit 1
}

# expect WHAT ACTUAL EXPECTED
expect() {
    [[ $2 == "$3" ]] || fail "$1: got"$'\n'"$2"$'\nbut expected\n'"$3"
}

# eventually COMMAND...: the limit is generous, for a loaded machine.
eventually() {
    local deadline=$((SECONDS + 90))
    until "$@"; do
        ((SECONDS < deadline)) || fail "still not true: $*"
        sleep 0.2
    done
}

# Below the range that the kernel hands out, so that no connection takes it meanwhile.
free_port() {
    local port
    while port=$((20000 + RANDOM % 10000)) && grep -qs "$(printf ':%04X ' "$port")" /proc/net/tcp{,6}; do :; done
    echo "$port"
}
