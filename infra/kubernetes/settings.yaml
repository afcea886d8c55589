apiVersion: v1
kind: ConfigMap
metadata:
  name: headnote
data:
  HEADNOTE_KAFKA: kafka:9092
  HEADNOTE_ELASTICSEARCH: http://elasticsearch:9200
  # Read-only, with no bibliography. See docs/hosting.md for OAuth.
  AUTH_MODE: public
  HEADNOTE_ALLOWED_HOSTS: headnote,headnote.headnote,headnote.headnote.svc,headnote.headnote.svc.cluster.local
  HEADNOTE_SHARED: /shared
  # The root is read-only. OCR unpacks its libraries under the home folder, and PDFBox caches fonts there.
  HEADNOTE_DATA: /tmp/data
  HOME: /tmp
