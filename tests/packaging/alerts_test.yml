rule_files: [../../packaging/monitoring/alerts.yml]
evaluation_interval: 1m

tests:
  - name: a rig is down, but not one that misses a scrape, nor another job
    interval: 1m
    input_series:
      - {series: 'up{job="adit", instance="dead"}', values: 1 1 0x5}
      - {series: 'up{job="adit", instance="blip"}', values: 1 1 1 1 0 1}
      - {series: 'up{job="node", instance="other"}', values: 0x7}
    alert_rule_test:
      - {alertname: AditRigDown, eval_time: 3m, exp_alerts: []}
      - alertname: AditRigDown
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: critical, job: adit, instance: dead}
            exp_annotations: {summary: dead does not answer}

  - name: a rig is unhealthy, but not one that reconnects
    interval: 1m
    input_series:
      - {series: 'adit_healthy{instance="lost"}', values: 0x6}
      - {series: 'adit_healthy{instance="back"}', values: 0 0 1 1 0 0 0}
    alert_rule_test:
      - alertname: AditRigUnhealthy
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical, instance: lost}
            exp_annotations: {summary: "lost has lost its pool, or a device has stopped"}

  - name: one card's rate falls, but not one that sags a little, nor a paused rig's
    interval: 1m
    input_series:
      - {series: 'adit_hashes_per_second{job="adit", instance="a", device="0"}', values: 100x60 50x30}
      - {series: 'adit_hashes_per_second{job="adit", instance="a", device="1"}', values: 100x60 90x30}
      - {series: 'adit_paused{job="adit", instance="a"}', values: 0x91}
      - {series: 'adit_hashes_per_second{job="adit", instance="b", device="0"}', values: 100x60 0x30}
      - {series: 'adit_paused{job="adit", instance="b"}', values: 0x60 1x30}
    alert_rule_test:
      - {alertname: AditRateFallen, eval_time: 65m, exp_alerts: []}
      - alertname: AditRateFallen
        eval_time: 85m
        exp_alerts:
          - exp_labels: {severity: warning, job: adit, instance: a, device: "0"}
            exp_annotations: {summary: Device 0 of a is under 80% of its usual rate}

  - name: a tenth is rejected, but not a hundredth, nor a slow rig's one stale share
    interval: 1m
    input_series:
      - {series: 'adit_shares_total{instance="bad", outcome="accepted"}', values: 0+9x40}
      - {series: 'adit_shares_total{instance="bad", outcome="rejected"}', values: 0+1x40}
      - {series: 'adit_shares_total{instance="good", outcome="accepted"}', values: 0+99x40}
      - {series: 'adit_shares_total{instance="good", outcome="stale"}', values: 0+1x40}
      - {series: 'adit_shares_total{instance="slow", outcome="accepted"}', values: 0x20 2x20}
      - {series: 'adit_shares_total{instance="slow", outcome="stale"}', values: 0x20 1x20}
    alert_rule_test:
      - alertname: AditSharesRejected
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning, instance: bad}
            exp_annotations: {summary: "Over 5% of the shares of bad are rejected, stale or invalid"}

  - name: a card stays hot, but not one that peaks
    interval: 1m
    input_series:
      - {series: 'adit_device_temperature_celsius{instance="a", device="0"}', values: 86x6}
      - {series: 'adit_device_temperature_celsius{instance="a", device="1"}', values: 84x4 87 87}
    alert_rule_test:
      - alertname: AditGpuHot
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a, device: "0"}
            exp_annotations: {summary: GPU 0 of a is at 86 °C}
