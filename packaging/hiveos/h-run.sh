#!/usr/bin/env bash
# Run by HiveOS. Becomes the miner, so that signals reach it.
set -eu
cd "$(dirname "$0")"
# shellcheck source=packaging/hiveos/h-manifest.conf
source ./h-manifest.conf

mapfile -d '' -t arguments <"$CUSTOM_CONFIG_FILENAME"
LC_ALL=C.UTF-8 exec ./adit-cli --log-file="$CUSTOM_LOG_BASENAME.log" "${arguments[@]}"
