package dev.initcall.consumers;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag(BuildTool.EXTRA_TOOLS)
class Maven4Test {
  /** Maven 4 would record its search for the short prefix in the user's repository. */
  private static final String PLUGIN =
      "dev.initcall:initcall-maven-plugin:" + Release.VERSION + ":";

  @TempDir Path folder;

  @Test
  void theGoalsSeeEveryTypeOfJarThatTheApplicationRunsWith() throws IOException {
    ReactorProject project = ReactorProject.checkOut(folder);
    project.replace(
        "app/pom.xml",
        "<artifactId>drivers</artifactId>",
        "<artifactId>drivers</artifactId><type>modular-jar</type>");
    project.replace(
        "app/pom.xml",
        "<artifactId>legacy</artifactId>",
        "<artifactId>legacy</artifactId><type>classpath-jar</type>");

    BuildTool.MAVEN_4
        .run(folder, "compile", PLUGIN + "index", "package", PLUGIN + "map", PLUGIN + "link")
        .succeeded();

    project.assertMapped("app/target/initcall.map");
    project.assertLinked("app/target/linked");
  }
}
