# For rigs that Prometheus scrapes in a job named "adit".
groups:
  - name: adit
    rules:
      - alert: AditRigDown
        expr: up{job="adit"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer"

      - alert: AditRigUnhealthy
        expr: adit_healthy == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has lost its pool, or a device has stopped"

      # Against the median, which a pause or the fall itself hardly moves. A pause that the user asked for is no fall.
      - alert: AditRateFallen
        expr: |
          avg_over_time(adit_hashes_per_second[5m]) < 0.8 * quantile_over_time(0.5, adit_hashes_per_second[6h])
            unless on (job, instance) max_over_time(adit_paused[5m]) == 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Device {{ $labels.device }} of {{ $labels.instance }} is under 80% of its usual rate"

      # At least three, since a slow rig's one stale share is a large fraction.
      - alert: AditSharesRejected
        expr: |
          (sum without (outcome) (increase(adit_shares_total{outcome=~"rejected|stale|invalid"}[30m])) >= 3)
            / sum without (outcome) (increase(adit_shares_total{outcome!="dropped"}[30m])) > 0.05
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Over 5% of the shares of {{ $labels.instance }} are rejected, stale or invalid"

      # Just under the 88 degrees at which Adit pauses a card by default.
      - alert: AditGpuHot
        expr: adit_device_temperature_celsius >= 85
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "GPU {{ $labels.device }} of {{ $labels.instance }} is at {{ $value }} °C"
