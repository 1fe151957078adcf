#!/usr/bin/env bash
# Calls the scripts as HiveOS does: h-config.sh and h-stats.sh sourced, h-run.sh executed.
# shellcheck disable=SC2016,SC1091
source tests/packaging/support.sh
need curl jq

miner="$scratch/hive/miners/custom/adit"
port=$(free_port)
mkdir -p "$scratch/portable" "${miner%/*}"
ln -s "$cli" "$scratch/portable/adit-cli"
packaging/hiveos/assemble.sh "$scratch/portable" 1.2.3 "$miner"
sed -i "s|=/|=$scratch/|; s|^CUSTOM_API_PORT=.*|CUSTOM_API_PORT=$port|" "$miner/h-manifest.conf"
source "$miner/h-manifest.conf"
expect "manifest" "$CUSTOM_NAME $CUSTOM_VERSION" "adit 1.2.3"
cd "$scratch"

# configure NAME=VALUE...: prints the status, and so shows that the script did not exit its caller.
configure() {
    env "$@" bash -c 'source "$0/h-manifest.conf"; source "$0/h-config.sh"; echo $?' "$miner"
}

# stats FILTER [SHELL CODE TO RUN FIRST]
stats() {
    bash -c "${2-}"$'\n''source "$0/h-stats.sh"; echo "{\"khs\": $khs, \"stats\": $stats}"' "$miner" | jq -c "$1"
}

awkward_values_arrive_unchanged() {
    local login='-COIN:a"b'\''c.rig $HOME `touch ran` $(touch ran);*\n%s/mail@é' password='ID=rig,c=BTC  & > ran #'
    expect "status" "$(configure CUSTOM_URL=$'127.0.0.1:1\r\nssl://[::1]:2  127.0.0.1:3\n' CUSTOM_ALGO=sha256d \
        CUSTOM_TEMPLATE="$login" CUSTOM_PASS="$password" \
        CUSTOM_USER_CONFIG=$'--dry-run -d cpu\r\n--timetable "mon-fri 22-7" --api-token \'$(touch ran)\' --batch *')" 0
    expect "arguments" "$(tr '\0' '\n' <"$CUSTOM_CONFIG_FILENAME")" "$(printf '%s\n' --url=127.0.0.1:1 \
        '--url=ssl://[::1]:2' --url=127.0.0.1:3 "--api-port=$port" --algo=sha256d "--user=$login" "--pass=$password" \
        --override --dry-run -d cpu --timetable 'mon-fri 22-7' --api-token '$(touch ran)' --batch '*')"
    expect "mode" "$(stat -c %a "$CUSTOM_CONFIG_FILENAME")" 600
    expect "what the miner understood" "$("$miner/h-run.sh" | grep -F '[::1]')" "sha256d on stratum+ssl://[::1]:2 $login"
    expect "commands run" "$(find "$scratch" -name ran)" ''
}

# understood URLS TEMPLATE EXTRA_ARGUMENTS
understood() {
    configure CUSTOM_URL="$1" CUSTOM_ALGO=sha256 CUSTOM_TEMPLATE="$2" CUSTOM_PASS=secret \
        CUSTOM_USER_CONFIG="--dry-run -d cpu $3" >/dev/null
    "$miner/h-run.sh" | sed -n 's/^sha256d on //p' | xargs
}

extra_arguments_override_the_fields() {
    local address=1BoatSLRHtKNngkdXEeobR76b53LETtpyT a=stratum+tcp://127.0.0.1:1 b=stratum+tcp://127.0.0.1:2
    expect "another wallet" "$(understood "$a $b" old '-u new')" "$a new $b new"
    expect "over an unfilled template" "$(understood "$a" %WAL%.rig '--wallet new')" "$a new"
    expect "another pool" "$(understood "$a" old "-o $b")" "$b old"
    expect "a node" "$(understood http://127.0.0.1:1 "$address.rig" '-u rpc')" "http://127.0.0.1:1 $address"
}

# refused NAME=VALUE...
refused() {
    expect "status" "$(configure CUSTOM_URL=practice CUSTOM_USER_CONFIG=--dry-run)" 0
    expect "status of $*" "$(configure "$@" 2>/dev/null)" 1
    ! "$miner/h-run.sh" &>/dev/null || fail "the previous flight sheet ran after $*"
}

stats_show() {
    [[ $(stats "$1") == true ]]
}

# mines_until FILTER SIGNAL [EXTRA ARGUMENTS]
mines_until() {
    rm -f "$CUSTOM_LOG_BASENAME.log"
    expect "status" "$(configure CUSTOM_URL=practice CUSTOM_ALGO=sha256d \
        CUSTOM_USER_CONFIG="-d cpu --threads 1 ${3-}")" 0
    env --default-signal "$miner/h-run.sh" >miner.out 2>&1 &
    local process=$!
    eventually grep -qs 'The API listens' "$CUSTOM_LOG_BASENAME.log"
    eventually stats_show "$1"
    expect "stats" "$(stats '[.stats.hs == [.khs], .stats.hs_units, .stats.algo, .stats.ar[1]]')" \
        '[true,"khs","sha256d",0]'
    kill "-$2" $process
    wait $process || fail "status $? after SIG$2"
}

gpus_are_rows_in_one_order() {
    local api='curl() { echo '\''
        {"hashrate": {"total": [3500, null, null]}, "uptime": 9, "connection": {"accepted": 41, "rejected": 1}}
        [{"type": "cpu", "enabled": true, "threads": [{"bus_id": "", "hashrate": [500]}]},
         {"type": "cuda", "enabled": true, "threads": [
            {"bus_id": "0a:00.0", "hashrate": [3000], "health": {"temperature": 61, "fan_speed": [55]}},
            {"bus_id": "c1:00.0", "hashrate": [null], "health": {"temperature": null, "fan_speed": []}}]}]'\''; }'
    expect "two GPUs and a CPU" "$(stats '[.khs, (.stats | .hs, .temp, .fan, .bus_numbers, .ar, .uptime)]' "$api")" \
        '[3.5,[3,0],[61,0],[55,0],[10,193],[41,1],9]'
}

awkward_values_arrive_unchanged
extra_arguments_override_the_fields
refused CUSTOM_URL=' '
refused CUSTOM_URL=practice CUSTOM_USER_CONFIG='--dry-run --memo "open'
mines_until '.khs > 0 and .stats.ar[0] > 0' TERM
mines_until '.stats.hs | length == 1' HUP "--api-bind 127.0.0.1:$(free_port) --api-token 'a \$b\"c'"
expect "stats of a stopped miner" "$(stats . 'curl() { return 7; }')" '{"khs":0,"stats":null}'
gpus_are_rows_in_one_order
