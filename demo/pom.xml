<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.initcall</groupId>
    <artifactId>initcall-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>initcall-demo</artifactId>
  <name>initcall-demo</name>
  <description>Programs and builds that use initcall as a user would.</description>
  <packaging>pom</packaging>

  <modules>
    <module>examples</module>
    <module>tests</module>
    <module>benchmark</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>
</project>
