name: puzzle-paths

x-replica: &replica
  build: ..
  environment:
    MANAGEMENT_SERVER_PORT: "8081"
    SERVER_REQUEST_HEADER_FORWARDED_STRATEGY: framework
    LOGGING_STRUCTURED_FORMAT_CONSOLE: ecs
  mem_limit: 1g
  read_only: true
  # Large uploads wait here. It is a volume, since a tmpfs would count against the memory limit.
  volumes: [/tmp]
  restart: unless-stopped
  stop_grace_period: 30s

services:
  replica-1: *replica
  replica-2: *replica

  nginx:
    image: nginx:1.28
    depends_on: [replica-1, replica-2]
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]

  prometheus:
    image: prom/prometheus:v3.5.0
    command: [--config.file=/etc/prometheus/prometheus.yaml]
    ports: ["127.0.0.1:9090:9090"]
    volumes: ["./prometheus:/etc/prometheus:ro"]

  grafana:
    image: grafana/grafana:12.1.0
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./grafana/datasource.yaml:/etc/grafana/provisioning/datasources/prometheus.yaml:ro
      - ./grafana/dashboards.yaml:/etc/grafana/provisioning/dashboards/puzzle-paths.yaml:ro
      - ./grafana/puzzle-paths.json:/etc/grafana/dashboards/puzzle-paths.json:ro
