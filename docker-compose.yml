# A whole cluster on one host. Nothing here asks for a password, so ports are published on loopback only.
name: headnote

x-headnote: &headnote
  build: .
  environment: &cluster
    HEADNOTE_KAFKA: kafka:9092
    HEADNOTE_ELASTICSEARCH: http://elasticsearch:9200
    HEADNOTE_INDIANKANOON_BUDGET:
  depends_on:
    kafka:
      condition: service_healthy
    elasticsearch:
      condition: service_healthy
  healthcheck:
    test: [CMD, bash, -c, 'exec 3<>/dev/tcp/127.0.0.1/8080 && printf "GET /readyz HTTP/1.0\r\n\r\n" >&3 && head -n 1 <&3 | grep -q 200']
    interval: 15s
    start_period: 30s
  restart: unless-stopped
  stop_grace_period: 50s

services:
  kafka:
    image: apache/kafka:4.4.0
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: CLIENT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: CLIENT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CLIENT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: CLIENT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes:
      - kafka:/var/lib/kafka/data
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-broker-api-versions.sh, --bootstrap-server, "kafka:9092"]
      interval: 15s
      start_period: 60s
    restart: unless-stopped

  elasticsearch:
    image: elasticsearch:8.19.21
    environment:
      discovery.type: single-node
      xpack.security.enabled: "false"
      ES_JAVA_OPTS: -Xms2g -Xmx2g
    volumes:
      - elasticsearch:/usr/share/elasticsearch/data
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://localhost:9200/_cluster/health?wait_for_status=yellow&timeout=5s"]
      interval: 15s
      start_period: 120s
    restart: unless-stopped

  kibana:
    image: kibana:8.19.21
    environment:
      ELASTICSEARCH_HOSTS: http://elasticsearch:9200
    ports:
      - 127.0.0.1:5601:5601
    depends_on:
      elasticsearch:
        condition: service_healthy
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://localhost:5601/api/status"]
      interval: 15s
      start_period: 300s
    restart: unless-stopped

  # Imports the dashboards and exits. Kibana answers 200 even if it refuses some objects, so the reply is read.
  dashboards:
    image: kibana:8.19.21
    entrypoint: [bash, -c]
    command:
      - >-
        curl --silent --show-error --retry 10 --header 'kbn-xsrf: true' --form file=@/objects/headnote.ndjson
        --output /tmp/reply 'http://kibana:5601/api/saved_objects/_import?overwrite=true'
        && cat /tmp/reply && grep --quiet '"success":true' /tmp/reply
    volumes:
      - ./infra/kibana:/objects:ro
    depends_on:
      kibana:
        condition: service_healthy

  worker:
    <<: *headnote
    command: [worker, all, --host, 0.0.0.0, --port, "8080"]
    volumes:
      - shared:/shared
    deploy:
      replicas: 2

  # It calls the sources' sites, so it starts only with --profile crawl.
  crawl:
    <<: *headnote
    profiles: [crawl]
    command: [crawl, --schedule]
    environment:
      <<: *cluster
      TZ:
      HEADNOTE_CONTACT:
      HEADNOTE_SOURCES:
      HEADNOTE_PERMITTED:
      HEADNOTE_COURTLISTENER_KEY:
      HEADNOTE_NZ_LEGISLATION_KEY:
    healthcheck:
      disable: true
    volumes:
      - shared:/shared
      - downloads:/data

  mcp:
    <<: *headnote
    command: [serve, --http, --host, 0.0.0.0, --port, "8080"]
    # A container listens beyond loopback, so it is read-only unless AUTH_MODE=oauth. See docs/hosting.md.
    environment:
      <<: *cluster
      AUTH_MODE: ${AUTH_MODE:-public}
      HEADNOTE_URL:
      HEADNOTE_ALLOWED_HOSTS: ${HEADNOTE_ALLOWED_HOSTS:-mcp}
      HEADNOTE_OAUTH_ISSUER:
      HEADNOTE_OAUTH_SCOPE:
      HEADNOTE_OAUTH_AUDIENCE:
      HEADNOTE_OAUTH_OWNER:
      HEADNOTE_OAUTH_MONITORS:
      HEADNOTE_PROXIES:
      HEADNOTE_RATE_LIMIT:
      HEADNOTE_CONCURRENT_LIMIT:
      MCP_ALLOWED_ORIGINS:
    volumes:
      - shared:/shared
    ports:
      - 127.0.0.1:8080:8080

volumes:
  kafka:
  elasticsearch:
  shared:
  downloads:
