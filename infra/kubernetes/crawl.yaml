apiVersion: batch/v1
kind: CronJob
metadata:
  name: headnote-crawl
spec:
  schedule: 0 2 * * *
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 21600
  jobTemplate:
    spec:
      # A source that failed or refused is left alone until the next night, when each goes on from where it stopped.
      backoffLimit: 0
      activeDeadlineSeconds: 82800
      template:
        metadata:
          labels:
            app.kubernetes.io/name: headnote
            app.kubernetes.io/component: crawl
        spec:
          restartPolicy: Never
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
            - name: crawl
              image: headnote
              args: [crawl]
              envFrom:
                - configMapRef: {name: headnote}
                - secretRef: {name: headnote-cluster}
                - secretRef: {name: headnote-sources, optional: true}
              resources:
                requests: {cpu: 500m, memory: 2Gi}
                limits: {cpu: "2", memory: 2Gi}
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
              emptyDir: {sizeLimit: 100Gi}
            - name: shared
              persistentVolumeClaim: {claimName: headnote-shared}
            - name: files
              secret: {secretName: headnote-files, optional: true}
