<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.initcall</groupId>
    <artifactId>initcall-demo</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>initcall-tests</artifactId>
  <description>The tests that need more than one of the product's modules.</description>
  <packaging>pom</packaging>

  <modules>
    <module>testkit</module>
    <module>outputs</module>
    <module>acceptance</module>
    <module>libraries</module>
    <module>consumers</module>
  </modules>

  <profiles>
    <!-- Three hosts are a large download, and each test starts one in a JVM of its own. -->
    <profile>
      <id>consumers</id>
      <modules>
        <module>hosts</module>
      </modules>
    </profile>
  </profiles>
</project>
