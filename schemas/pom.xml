<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.headnote</groupId>
    <artifactId>headnote</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>headnote-schemas</artifactId>
  <description>The records that cross stages.</description>
  <dependencies>
    <dependency>
      <groupId>org.headnote</groupId>
      <artifactId>headnote-citations</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-avro</artifactId>
    </dependency>
  </dependencies>
</project>
