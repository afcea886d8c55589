# A worker reads one page for each processor in its limit, and Tesseract's memory is outside the heap.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: headnote-ocr
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: headnote
      app.kubernetes.io/component: ocr
  template:
    metadata:
      labels:
        app.kubernetes.io/name: headnote
        app.kubernetes.io/component: ocr
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 50
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: ocr
          image: headnote
          args: [worker, ocr, --host, 0.0.0.0, --port, "8080"]
          envFrom:
            - configMapRef: {name: headnote}
            - secretRef: {name: headnote-cluster}
          ports:
            - {name: http, containerPort: 8080}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            failureThreshold: 36
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 8
          resources:
            requests: {cpu: "1", memory: 3Gi}
            limits: {cpu: "2", memory: 3Gi}
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: scratch, mountPath: /tmp}
            - {name: shared, mountPath: /shared}
            - {name: files, mountPath: /etc/headnote, readOnly: true}
      volumes:
        - name: scratch
          emptyDir: {sizeLimit: 2Gi}
        - name: shared
          persistentVolumeClaim: {claimName: headnote-shared}
        - name: files
          secret: {secretName: headnote-files, optional: true}
