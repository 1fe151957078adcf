#!/usr/bin/env bash
# assemble.sh PORTABLE VERSION OUT: makes the HiveOS custom miner's folder from the portable one.
set -euo pipefail
here=$(dirname "$0")

cp -a "$1" "$3"
install "$here"/h-*.sh "$3"
sed "s/@VERSION@/$2/" "$here/h-manifest.conf" >"$3/h-manifest.conf"
