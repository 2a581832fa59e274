<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.initcall</groupId>
    <artifactId>initcall-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>initcall-tool</artifactId>
  <name>initcall-tool</name>
  <description>The initcall command: map, nm, check, index, bootgraph and link.</description>

  <properties>
    <!-- These tests mostly wait for a compiler or a JVM, so two run at a time. -->
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-modules</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-processor</artifactId>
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
          <!-- The processor is a dependency for the index command, and no part of this build. -->
          <proc>none</proc>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>dev.initcall.tool.Main</mainClass>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
            <manifestEntries>
              <Automatic-Module-Name>dev.initcall.tool</Automatic-Module-Name>
            </manifestEntries>
          </archive>
          <excludes>
            <!-- These are about the libraries in initcall.jar, so only that jar gets them. -->
            <exclude>META-INF/NOTICE</exclude>
            <exclude>META-INF/licenses/**</exclude>
          </excludes>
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
              <outputFile>${project.build.directory}/initcall.jar</outputFile>
              <!-- The published jar is the thin one, so its POM must keep its dependencies. -->
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <!-- Our jars hold relocated copies of these, but the reactor still lists them. -->
                <excludes>
                  <exclude>dev.initcall:initcall-rules</exclude>
                  <exclude>io.github.classgraph:classgraph</exclude>
                  <exclude>org.apache.maven:maven-artifact</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/NOTICE*</exclude>
                    <exclude>META-INF/LICENSE.txt</exclude>
                    <exclude>META-INF/gradle/**</exclude>
                    <exclude>META-INF/services/javax.annotation.processing.Processor</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <manifestEntries>
                    <Main-Class>dev.initcall.tool.Main</Main-Class>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/NOTICE</resource>
                  <file>${project.build.outputDirectory}/META-INF/NOTICE</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/licenses/Apache-2.0.txt</resource>
                  <file>${project.build.outputDirectory}/META-INF/licenses/Apache-2.0.txt</file>
                </transformer>
              </transformers>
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
          <!-- These classes are no API, so not each of them needs a comment. -->
          <doclint>all,-missing</doclint>
          <legacyMode>true</legacyMode>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
