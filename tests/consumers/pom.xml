<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.initcall</groupId>
    <artifactId>initcall-tests</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>initcall-consumers</artifactId>
  <description>Tests of the packaged artifacts: real builds that use them, and comparisons with the previous release.</description>

  <dependencies>
    <!-- Every published module must be reached from here, so that it is packaged first. -->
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
      <artifactId>initcall-tool</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-junit</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-maven-plugin</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.initcall</groupId>
      <artifactId>initcall-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- The previous release needs it. -->
    <dependency>
      <groupId>io.github.classgraph</groupId>
      <artifactId>classgraph</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.siom79.japicmp</groupId>
      <artifactId>japicmp</artifactId>
      <version>0.27.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.resolver</groupId>
      <artifactId>maven-resolver-api</artifactId>
      <version>1.6.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <modules.profile>none</modules.profile>
    <excludedGroups>extra-tools,previous-release</excludedGroups>
  </properties>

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
        <configuration>
          <systemPropertyVariables>
            <maven.home>${maven.home}</maven.home>
            <users.settings>${session.request.userSettingsFile.absolutePath}</users.settings>
            <users.globalSettings>${session.request.globalSettingsFile.absolutePath}</users.globalSettings>
            <users.repository>${settings.localRepository}</users.repository>
            <!-- Maven turns a value into text only if it stands inside other text. -->
            <users.remoteRepositories>list ${session.currentProject.remoteProjectRepositories}</users.remoteRepositories>
            <users.mode>offline=${session.offline}</users.mode>
            <initcall.version>${project.version}</initcall.version>
            <modules.profile>${modules.profile}</modules.profile>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <!-- These builds need the jars. -->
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

  <profiles>
    <!--
      Adds Gradle, Maven 4, other languages, ProGuard and the comparisons with release 0.2.0.
      It needs JDK 17, gradle on the PATH, JDK25_HOME, JDTLS_HOME and -Dprevious. See .ci/run.
    -->
    <profile>
      <id>consumers</id>
      <properties>
        <excludedGroups>none</excludedGroups>
        <modules.profile>consumers</modules.profile>
      </properties>
      <dependencies>
        <dependency>
          <groupId>dev.initcall</groupId>
          <artifactId>dev.initcall.gradle.plugin</artifactId>
          <version>${project.version}</version>
          <type>pom</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.guardsquare</groupId>
          <artifactId>proguard-base</artifactId>
          <version>7.7.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <executions>
              <execution>
                <id>maven-4</id>
                <phase>pre-integration-test</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <artifact>org.apache.maven:apache-maven:4.0.0-rc-5:tar.gz:bin</artifact>
                  <outputDirectory>${project.build.directory}</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
