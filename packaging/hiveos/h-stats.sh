#!/usr/bin/env bash
# Sourced by HiveOS's agent, which reads $khs and $stats.

# Prints /2/summary and /2/backends. The flight sheet may have moved the API, or given it a token.
adit_ask_api() (
    # shellcheck source=packaging/hiveos/h-manifest.conf
    source "$(dirname "${BASH_SOURCE[0]}")/h-manifest.conf"
    port='' bind='' token='' previous=''
    while IFS= read -r -d '' argument; do
        [[ $previous != --*-@(port|bind|token) ]] || argument=$previous=$argument
        case $argument in
        --api-port=* | --http-port=*) port=${argument#*=} ;;
        --api-bind=*) bind=${argument#*=} ;;
        --api-token=*) token=${argument#*=} ;;
        esac
        previous=$argument
    done <"$CUSTOM_CONFIG_FILENAME"
    [[ $bind == *:* ]] || bind=127.0.0.1:${bind:-$port}
    curl --silent --fail --globoff --noproxy '*' --max-time 3 --header @- \
        "http://$bind/2/summary" "http://$bind/2/backends" <<<"Authorization: Bearer $token"
)

# Rows are GPUs, or the CPU where it mines alone. A second coin's keys end in 2.
adit_hive_stats() {
    jq --slurp --compact-output --exit-status '
        def khs: (.[0] // 0) / 1000;
        def from_hex: reduce explode[] as $c (0; 16 * . + $c - (if $c > 96 then 87 else 48 end));
        select(length == 2) | .[0] as $summary | .[1] as $backends
        | def rows($n): $backends[2 * $n:2 * $n + 2] | map(select(.enabled)) | sort_by(.type != "cuda") | .[0].threads // [];
        def coin($n; $totals): {
            total_khs: ($totals.hashrate.total | khs),
            hs: [rows($n)[].hashrate | khs],
            hs_units: "khs",
            bus_numbers: [rows($n)[].bus_id | if . == "" then null else split(":")[0] | from_hex end],
            ar: [$totals.connection.accepted, $totals.connection.rejected],
            algo: $totals.algo
        };
        coin(0; $summary) + {
            temp: [rows(0)[] | .health.temperature // 0],
            fan: [rows(0)[] | .health.fan_speed[0] // 0],
            uptime: $summary.uptime,
            ver: $summary.version
        } + if $summary.coins[1] then coin(1; $summary.coins[1]) | with_entries(.key += "2") else {} end'
}

# shellcheck disable=SC2034
if stats=$(adit_ask_api | adit_hive_stats) && [[ -n $stats ]]; then
    khs=$(jq .total_khs <<<"$stats")
else
    khs=0 stats=null
fi
