<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.initcall</groupId>
    <artifactId>initcall-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>initcall-scan</artifactId>
  <name>initcall-scan</name>
  <description>Checks the tables of initcall against class files, and scans classes that have no table.</description>

  <dependencies>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-core</artifactId>
    </dependency>
    <!-- These two are shaded in, so they leave the published POM. -->
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.classgraph</groupId>
      <artifactId>classgraph</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- The first indy concatenation costs a cold JVM tens of milliseconds. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Or a second build would rework the jar that the first has finished. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <artifactSet>
                <includes>
                  <include>dev.initcall:initcall-rules</include>
                  <include>io.github.classgraph:classgraph</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>dev.initcall:initcall-rules</artifact>
                  <includes>
                    <include>dev/**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>io.github.classgraph:classgraph</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <relocations>
                <relocation>
                  <pattern>nonapi.io.github.classgraph</pattern>
                  <shadedPattern>dev.initcall.shaded.classgraph.nonapi</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>io.github.classgraph</pattern>
                  <shadedPattern>dev.initcall.shaded.classgraph</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.moditect</groupId>
        <artifactId>moditect-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <!-- These classes are no API, so not each of them needs a comment. -->
          <doclint>all,-missing</doclint>
          <legacyMode>true</legacyMode>
          <!-- All its packages are internal, and a repository still asks for a Javadoc jar. -->
          <excludePackageNames combine.self="override"/>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
