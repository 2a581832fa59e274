<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.initcall</groupId>
    <artifactId>initcall-examples</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>service</artifactId>
  <description>A service for notes that has no route, command, job or store of its own.</description>

  <dependencies>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-modules</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>service-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Run time only: the source cannot refer to a plugin. -->
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>service-stores</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>service-notes</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>service-status</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-junit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Only so that the module is built before it is checked. -->
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>service-export-1</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>service-export-2</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.initcall</groupId>
        <artifactId>initcall-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <!-- With a phase, "mvn clean" does not need the plugin, which this same build makes. -->
          <execution>
            <phase>package</phase>
            <goals>
              <goal>link</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <mainClass>com.acme.service.Main</mainClass>
          <!-- Linking checks the service first, and this module against it. -->
          <modules>
            <module>../export/v2/target/module</module>
          </modules>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
