<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.initcall</groupId>
    <artifactId>initcall-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>initcall-demo</artifactId>
  <name>initcall-demo</name>
  <description>Programs and builds that use initcall as a user would.</description>
  <packaging>pom</packaging>

  <modules>
    <module>examples</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <profiles>
    <profile>
      <id>with-benchmark</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>benchmark</module>
      </modules>
    </profile>
    <!-- Switches the profile above off, so that a demo neither builds nor downloads for the benchmark. -->
    <profile>
      <id>demo</id>
    </profile>
  </profiles>
</project>
