# Messages too large for Kafka. These are originals, so back it up.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: headnote-shared
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 100Gi}
