global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: puzzle-paths
    metrics_path: /actuator/prometheus
    static_configs:
      - targets: ["replica-1:8081", "replica-2:8081"]
