#!/usr/bin/env bash
source tests/packaging/support.sh
need promtool

promtool check rules packaging/monitoring/alerts.yml
promtool test rules tests/packaging/alerts_test.yml
