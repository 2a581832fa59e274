<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>library</artifactId>
    <version>1</version>
  </parent>
  <artifactId>plugin</artifactId>
  <dependencies>
    <dependency>
      <groupId>com.acme</groupId>
      <artifactId>steps</artifactId>
      <version>1</version>
    </dependency>
  </dependencies>
</project>
