groups:
  - name: puzzle-paths
    rules:
      # A replica is any target that has lately had one of the service's metrics, since annotated pods share one job.
      - record: instance:puzzle_up
        expr: up and on (job, instance) (max_over_time(puzzle_searches_active[1d]) or up{job="puzzle-paths"})

      - alert: ReplicaDown
        expr: instance:puzzle_up == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: A replica does not answer scrapes.}

      # A target that vanishes has no "up" at all. Pods also go when scaled in, so this counts those that are left.
      - alert: ReplicasMissing
        expr: (count(instance:puzzle_up) or vector(0)) < 2
        for: 5m
        labels: {severity: page}
        annotations: {summary: Prometheus knows of fewer than the two replicas that should always run.}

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
