#!/usr/bin/env bash
# What bootstrap.sh installs, on pretended machines.
# shellcheck disable=SC2317
source tests/packaging/support.sh
source packaging/lib/install.sh

need apt-get
as_root() { echo "$*"; }
expect "root is not asked for needlessly" "$(install_missing bash anything:sh)" ''
expect "only what is missing" "$(install_missing bash absent-a absent-b:absent 2>/dev/null | grep -oE '(bash|absent).*')" \
    "absent-a absent-b"
