<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.initcall</groupId>
    <artifactId>initcall-tests</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>initcall-hosts</artifactId>
  <description>Tests of the manual's recipes in Tomcat, Jetty and Spring Boot.</description>

  <dependencies>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-modules</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.tomcat.embed</groupId>
      <artifactId>tomcat-embed-core</artifactId>
      <version>11.0.29</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty.ee11</groupId>
      <artifactId>jetty-ee11-annotations</artifactId>
      <version>12.1.15</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-devtools</artifactId>
      <version>3.5.16</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <proc>none</proc>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <!-- A WAR needs the jars. -->
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
