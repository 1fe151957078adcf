#!/usr/bin/env bash
# A real Prometheus scrapes a real miner, and answers the queries that we ship.
source tests/packaging/support.sh
need prometheus promtool curl jq

token=secret-$RANDOM
rig=127.0.0.1:$(free_port)
ADIT_API_TOKEN=$token "$cli" -a sha256d -d cpu --threads 1 --api-bind "$rig" >"$scratch/miner.out" 2>&1 &
eventually grep -qs 'The API listens' "$scratch/miner.out"

cat >"$scratch/prometheus.yml" <<END
global: {scrape_interval: 2s}
rule_files: [$PWD/packaging/monitoring/alerts.yml]
scrape_configs:
  - job_name: adit
    authorization: {credentials: $token}
    static_configs: [{targets: ["$rig"]}]
END
server=127.0.0.1:$(free_port)
prometheus --config.file="$scratch/prometheus.yml" --storage.tsdb.path="$scratch/tsdb" \
    --web.listen-address="$server" >"$scratch/prometheus.out" 2>&1 &
eventually grep -qs 'Server is ready' "$scratch/prometheus.out"

query() {
    curl --silent --fail --data-urlencode "query=$1" "http://$server/api/v1/query"
}

has_result() {
    [[ $(query "$1" | jq '.data.result | length') -gt 0 ]]
}

eventually has_result 'adit_hashes_total{device="cpu", algorithm="sha256d"} > 0'
eventually has_result 'adit_shares_total{outcome="accepted"} > 0'
eventually has_result 'adit_healthy == 1 and up == 1'

curl --silent --fail --header "Authorization: Bearer $token" "http://$rig/metrics" >"$scratch/metrics"
promtool check metrics <"$scratch/metrics" || fail "promtool objects to /metrics"

metrics=$(grep -ohE 'adit_[a-z_]+' packaging/monitoring/* | sort -u)
for metric in $metrics; do
    grep -q "^# TYPE $metric " "$scratch/metrics" || fail "the rules or the dashboard use $metric, which is not served"
done

panels=$(jq -er '.panels[].targets[].expr | gsub("\\$rig"; ".*") | gsub("\\$__range"; "1h")' \
    packaging/monitoring/dashboard.json)
while read -r expression; do
    expect "$expression" "$(query "$expression" | jq -r .status)" success
done <<<"$panels"
