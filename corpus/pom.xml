<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.headnote</groupId>
    <artifactId>headnote</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>headnote-corpus</artifactId>
  <description>The index, behind one narrow engine interface.</description>
  <dependencies>
    <dependency>
      <groupId>org.headnote</groupId>
      <artifactId>headnote-schemas</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-analysis-common</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.headnote</groupId>
      <artifactId>headnote-store</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-queries</artifactId>
    </dependency>
  </dependencies>
</project>
