# Each rule stays quiet for half an hour of ordinary traffic, and fires once its fault has lasted.
rule_files: [alerts.yaml]
evaluation_interval: 1m

tests:
  - interval: 1m
    input_series:
      - series: up{job="puzzle-paths", instance="a"}
        values: 1x10 0 1x18 0x30
      - series: up{job="puzzle-paths", instance="b"}
        values: 1x60
      - series: puzzle_rejections_total{reason="not-prime"}
        values: 0+600x60
      - series: puzzle_rejections_total{reason="internal-error"}
        values: 0x45 1x15
      - series: puzzle_rejections_total{reason="overloaded"}
        values: 0+6x30 240+60x30
      - series: puzzle_solve_duration_seconds_count{outcome="solved"}
        values: 0+600x60
      - series: puzzle_solve_duration_seconds_count{outcome="timed-out"}
        values: 0+1x30 60+30x30
    promql_expr_test:
      - expr: ALERTS{alertstate="firing"}
        eval_time: 11m
        exp_samples: []
      - expr: ALERTS{alertstate="firing"}
        eval_time: 29m
        exp_samples: []
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 50m
        exp_samples:
          - {labels: '{alertname="ReplicaDown"}', value: 1}
          - {labels: '{alertname="InternalErrors"}', value: 1}
          - {labels: '{alertname="Overloaded"}', value: 1}
          - {labels: '{alertname="SearchesGivingUp"}', value: 1}

  # Annotated pods: "old" is replaced by "new", which later fails and then vanishes. At last "steady" vanishes too.
  - interval: 1m
    input_series:
      - series: up{job="kubernetes-pods", instance="another-service"}
        values: 0x60
      - series: up{job="kubernetes-pods", instance="steady"}
        values: 1x45 stale
      - series: puzzle_searches_active{job="kubernetes-pods", instance="steady"}
        values: 0x45 stale
      - series: up{job="kubernetes-pods", instance="old"}
        values: 1x5 stale
      - series: puzzle_searches_active{job="kubernetes-pods", instance="old"}
        values: 0x5 stale
      - series: up{job="kubernetes-pods", instance="new"}
        values: _x5 1x15 0x10 stale
      - series: puzzle_searches_active{job="kubernetes-pods", instance="new"}
        values: _x5 0x15 stale
    promql_expr_test:
      - expr: ALERTS
        eval_time: 18m
        exp_samples: []
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples:
          - {labels: '{alertname="ReplicaDown", instance="new"}', value: 1}
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 40m
        exp_samples:
          - {labels: '{alertname="ReplicasMissing"}', value: 1}
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 59m
        exp_samples:
          - {labels: '{alertname="ReplicasMissing"}', value: 1}
