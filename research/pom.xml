<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.headnote</groupId>
    <artifactId>headnote</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>headnote-research</artifactId>
  <description>What a lawyer asks: search, look up, read, cited by.</description>
  <dependencies>
    <dependency>
      <groupId>org.headnote</groupId>
      <artifactId>headnote-corpus</artifactId>
    </dependency>
    <dependency>
      <groupId>org.headnote</groupId>
      <artifactId>headnote-indexer</artifactId>
    </dependency>
  </dependencies>
</project>
