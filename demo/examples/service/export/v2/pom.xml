<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.initcall</groupId>
    <artifactId>service-export</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>service-export-2</artifactId>
  <description>Its next version, which adds their number.</description>

  <properties>
    <export.version>2</export.version>
  </properties>
</project>
