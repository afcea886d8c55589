<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.headnote</groupId>
    <artifactId>headnote</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>headnote-readers</artifactId>
  <description>Turns the bytes of an original into a document.</description>
  <dependencies>
    <dependency>
      <groupId>org.headnote</groupId>
      <artifactId>headnote-schemas</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
    </dependency>
  </dependencies>
</project>
