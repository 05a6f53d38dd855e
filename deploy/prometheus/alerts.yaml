groups:
  - name: puzzle-paths
    rules:
      - alert: ReplicaDown
        expr: up{job="puzzle-paths"} == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: A replica does not answer scrapes.}

      - alert: InternalErrors
        expr: sum(increase(puzzle_rejections_total{reason="internal-error"}[10m])) > 0
        labels: {severity: ticket}
        annotations: {summary: A request has hit a bug. Its stack trace is in the log.}

      - alert: Overloaded
        expr: sum(rate(puzzle_rejections_total{reason="overloaded"}[5m])) > 0.5
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: Heavy work is being turned away. Add replicas or cores.}

      - alert: SearchesGivingUp
        expr: sum(rate(puzzle_solve_duration_seconds_count{outcome=~"budget-exhausted|timed-out"}[5m])) > 0.1
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: Searches run out of memory or time. Raise the heap or the limits.}
