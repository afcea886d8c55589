# Every worker reports on the whole cluster, so each rule takes one figure from among them.
groups:
  - name: headnote
    rules:
      - alert: HeadnoteSourceStale
        expr: min by (source) (headnote_source_without_success_seconds) > 48 * 3600
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.source }} has had no successful crawl in 48 hours"
          description: "`headnote sources {{ $labels.source }}` shows its runs and their causes."

      - alert: HeadnoteDeadLetters
        expr: max by (source, stage) (headnote_dead_letters) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} records from {{ $labels.source }} failed at the {{ $labels.stage }} stage"
          description: "They are not searchable. `headnote failures` gives the causes."

      - alert: HeadnoteLagHigh
        expr: max by (stage) (headnote_consumer_lag) > 10000
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} messages are waiting at the {{ $labels.stage }} stage"
          description: "Start more workers, up to one for each partition."

      - alert: HeadnoteStageStuck
        expr: >-
          max by (stage) (headnote_consumer_lag) > 0
          and max by (stage) (headnote_consumer_lag offset 30m) > 0
          and max by (stage) (changes(headnote_consumer_lag[30m])) == 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "The lag at the {{ $labels.stage }} stage has not changed in 40 minutes"
          description: "Check that a worker has that role, and read its log."

      - alert: HeadnoteDiskLow
        expr: min by (disk) (headnote_disk_free_ratio) < 0.15
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "The {{ $labels.disk }} disk has {{ $value | humanizePercentage }} free"
          description: "By default Elasticsearch refuses writes at 5%, and `reindex` needs room for a second index."

      # A call is refused if it would pass the limit, so the last of a budget may never be spent.
      - alert: HeadnoteBudgetSpent
        expr: max by (source) (headnote_budget_spent) >= 0.95 * (min by (source) (headnote_budget_limit) > 0)
        labels: {severity: warning}
        annotations:
          summary: "The daily budget for {{ $labels.source }} is spent, or within 5% of it"
          description: "Questions that need it go unchecked until earlier calls are a day old, or its budget is raised."

      - alert: HeadnoteNoWorker
        expr: absent(headnote_consumer_lag)
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: No worker is reporting
          description: "Nothing may be reaching the index, and no other Headnote alert can fire."
