<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.headnote</groupId>
    <artifactId>headnote</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>headnote-indexer</artifactId>
  <description>Enriches documents, and runs the pipeline.</description>
  <dependencies>
    <dependency>
      <groupId>org.headnote</groupId>
      <artifactId>headnote-corpus</artifactId>
    </dependency>
    <dependency>
      <groupId>org.headnote</groupId>
      <artifactId>headnote-crawler</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-streams</artifactId>
      <exclusions>
        <!-- 70 MB of native code for state stores, which the topology does not have. -->
        <exclusion>
          <groupId>org.rocksdb</groupId>
          <artifactId>rocksdbjni</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.headnote</groupId>
      <artifactId>headnote-ocr-worker</artifactId>
    </dependency>
  </dependencies>
</project>
