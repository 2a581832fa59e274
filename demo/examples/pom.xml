<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.initcall</groupId>
    <artifactId>initcall-demo</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>initcall-examples</artifactId>
  <description>Applications and plugins, built as a user would build them.</description>
  <packaging>pom</packaging>

  <modules>
    <module>board/acpi</module>
    <module>board/display</module>
    <module>board/drivers</module>
    <module>board/app</module>
    <module>library/slugs</module>
    <module>library/blog</module>
    <module>programs</module>
    <module>service/api</module>
    <module>service/stores</module>
    <module>service/notes</module>
    <module>service/status</module>
    <module>service/export</module>
    <module>service/app</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-annotations</artifactId>
    </dependency>
    <!-- Only so that this build makes the processor first; a user needs just the path below. -->
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-processor</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.initcall</groupId>
              <artifactId>initcall-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
