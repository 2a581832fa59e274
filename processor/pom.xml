<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.initcall</groupId>
    <artifactId>initcall-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>initcall-processor</artifactId>
  <name>initcall-processor</name>
  <description>The annotation processor that writes the tables of initcall.</description>

  <properties>
    <!-- These tests mostly wait for a compiler or a JVM, so two run at a time. -->
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <!-- The rules and what they use of core are shaded in, so these leave the published POM. -->
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-modules</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- A processor runs once, in a cold JVM. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- Our own services file names processors that are not compiled yet. -->
              <proc>none</proc>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Or a second build would shade the already shaded jar. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.initcall.processor</Automatic-Module-Name>
            </manifestEntries>
          </archive>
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
                  <include>dev.initcall:initcall-core</include>
                  <include>dev.initcall:initcall-rules</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>dev.initcall:initcall-core</artifact>
                  <includes>
                    <include>dev/initcall/LinkException.class</include>
                    <include>dev/initcall/internal/config/**</include>
                    <include>dev/initcall/internal/format/**</include>
                    <include>dev/initcall/internal/message/**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>dev.initcall:initcall-rules</artifact>
                  <includes>
                    <include>dev/**</include>
                  </includes>
                </filter>
              </filters>
              <relocations>
                <relocation>
                  <pattern>dev.initcall.LinkException</pattern>
                  <shadedPattern>dev.initcall.processor.shaded.internal.LinkException</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>dev.initcall.internal</pattern>
                  <shadedPattern>dev.initcall.processor.shaded.internal</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <excludePackageNames>*.read:*.write</excludePackageNames>
          <legacyMode>true</legacyMode>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
