apiVersion: apps/v1
kind: Deployment
metadata:
  name: puzzle-paths
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: puzzle-paths}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: puzzle-paths}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8081"
        prometheus.io/path: /actuator/prometheus
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The pause before SIGTERM, then the 25 s that requests in flight get.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: puzzle-paths}
      containers:
        - name: puzzle-paths
          image: puzzle-paths
          env:
            - {name: MANAGEMENT_SERVER_PORT, value: "8081"}
            - {name: LOGGING_STRUCTURED_FORMAT_CONSOLE, value: ecs}
          ports:
            - {name: http, containerPort: 8080}
            - {name: management, containerPort: 8081}
          # The limits also set how many heavy requests run at once, and how much memory each gets.
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
          # The probes ask the port that clients use: the management port may answer while that one is stuck.
          startupProbe:
            httpGet: {path: /livez, port: http}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /livez, port: http}
            timeoutSeconds: 3
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            # Gives load balancers time to stop sending before the port closes.
            preStop:
              exec: {command: [sleep, "5"]}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          # Large uploads wait here, up to puzzles.transfers.disk-bytes.
          emptyDir: {sizeLimit: 1Gi}
