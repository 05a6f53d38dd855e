apiVersion: 1
providers:
  - name: puzzle-paths
    type: file
    options:
      path: /etc/grafana/dashboards
