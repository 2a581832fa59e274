<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.initcall</groupId>
    <artifactId>initcall-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>initcall-tests</artifactId>
  <description>The tests that need more than one of the product's modules.</description>
  <packaging>pom</packaging>

  <modules>
    <!-- Maven resolves the product's test dependencies even when it skips the tests. -->
    <module>testkit</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <profiles>
    <profile>
      <id>tests</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>outputs</module>
        <module>acceptance</module>
        <module>libraries</module>
        <module>consumers</module>
      </modules>
    </profile>
    <!-- Switches the profile above off, so that a demo neither builds nor downloads for the tests. -->
    <profile>
      <id>demo</id>
    </profile>
    <!-- Adds the hosts, which are a large download and each need a JVM of their own. -->
    <profile>
      <id>consumers</id>
      <modules>
        <module>outputs</module>
        <module>acceptance</module>
        <module>libraries</module>
        <module>consumers</module>
        <module>hosts</module>
      </modules>
    </profile>
  </profiles>
</project>
