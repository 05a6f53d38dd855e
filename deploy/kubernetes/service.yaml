apiVersion: v1
kind: Service
metadata:
  name: puzzle-paths
spec:
  selector: {app.kubernetes.io/name: puzzle-paths}
  ports:
    - {name: http, port: 80, targetPort: http}
