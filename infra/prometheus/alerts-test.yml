# promtool test rules infra/prometheus/alerts-test.yml
rule_files: [alerts.yml]
tests:
  - name: Each fault fires once, however many workers report it, and nothing else does.
    interval: 1m
    input_series:
      - {series: 'headnote_source_without_success_seconds{source="hca",instance="a"}', values: 172000+60x90}
      - {series: 'headnote_source_without_success_seconds{source="hca",instance="b"}', values: 172000+60x90}
      - {series: 'headnote_source_without_success_seconds{source="oalc"}', values: 0+60x90}
      - {series: 'headnote_dead_letters{source="hca",stage="read"}', values: 2+0x90}
      - {series: 'headnote_consumer_lag{stage="enrich"}', values: 90000-100x90}
      - {series: 'headnote_consumer_lag{stage="ocr"}', values: 12+0x90}
      - {series: 'headnote_consumer_lag{stage="index"}', values: 0+0x90}
      - {series: 'headnote_disk_free_ratio{disk="kafka"}', values: 0.1+0x90}
      - {series: 'headnote_disk_free_ratio{disk="shared"}', values: 0.6+0x90}
      - {series: 'headnote_budget_spent{source="indiankanoon"}', values: 99.8+0x90}
      - {series: 'headnote_budget_limit{source="indiankanoon"}', values: 100+0x90}
    promql_expr_test:
      - expr: count by (alertname, source, stage, disk) (ALERTS{alertstate="firing"})
        eval_time: 80m
        exp_samples:
          - {labels: '{alertname="HeadnoteSourceStale",source="hca"}', value: 1}
          - {labels: '{alertname="HeadnoteDeadLetters",source="hca",stage="read"}', value: 1}
          - {labels: '{alertname="HeadnoteLagHigh",stage="enrich"}', value: 1}
          - {labels: '{alertname="HeadnoteStageStuck",stage="ocr"}', value: 1}
          - {labels: '{alertname="HeadnoteDiskLow",disk="kafka"}', value: 1}
          - {labels: '{alertname="HeadnoteBudgetSpent",source="indiankanoon"}', value: 1}
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 110m
        exp_samples:
          - {labels: '{alertname="HeadnoteNoWorker"}', value: 1}
