package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The project that the README sets up, as a user then edits it. */
final class StarterProject {
  final Path folder;

  /** Builds the project as it now is, and gives its jar. */
  interface Build {
    Path run() throws IOException;
  }

  StarterProject(Path folder) throws IOException {
    this.folder = Release.checkOut("starter", folder);
  }

  /** Builds after each of four edits; every jar must be what a clean build gives. */
  void editAndRebuild(Build build) throws IOException {
    addInitcall();
    write(
        "b",
        "Two",
        "class Two { @InitCall(level = 7) static void z() {} @InitCall(level = 7) static void a() {} }");
    assertRuns(build.run(), "6 a.One", "7 b.Two.z", "7 b.Two.a");

    write("b", "Three", "@InitCall(level = 1) class Three { void init() {} }");
    assertRuns(build.run(), "1 b.Three", "6 a.One", "7 b.Two.z", "7 b.Two.a");

    write("a", "One", "@InitCall(level = 8) public class One { public void init() {} }");
    assertRuns(build.run(), "1 b.Three", "7 b.Two.z", "7 b.Two.a", "8 a.One");

    write("a", "One", "public class One { public void init() {} }");
    assertRuns(build.run(), "1 b.Three", "7 b.Two.z", "7 b.Two.a");

    Files.delete(sources().resolve("b/Three.java"));
    assertRuns(build.run(), "7 b.Two.z", "7 b.Two.a");
  }

  void addInitcall() throws IOException {
    write("a", "One", "@InitCall public class One { public void init() {} }");
  }

  /** Returns a jar with an initcall, which was compiled without the processor. */
  Path libraryWithoutTables() {
    return new Project(folder.resolve("tape"))
        .withoutProcessor()
        .add("tape.Tape", "class Tape { @InitCall static void start() {} }")
        .jar();
  }

  void addUnknownSymbol() throws IOException {
    write("c", "Web", "class Web { @InitCall static void serve(@Symbol(\"db\") String db) {} }");
  }

  private void assertRuns(Path jar, String... initcalls) throws IOException {
    assertThat(Jvm.run(List.of(jar), "app.Main").succeeded().lines())
        .isEqualTo(Stream.of(initcalls).map(each -> each + " OK").toList());
    Project clean = new Project(Files.createTempDirectory(folder, "clean"));
    for (Path file : Project.filesIn(sources())) {
      clean.write(sources().relativize(file).toString(), Files.readString(file));
    }
    assertThat(tablesIn(jar)).isEqualTo(tablesIn(clean.jar()));
  }

  /** A table's name is a hash of its contents. */
  private static List<String> tablesIn(Path jar) throws IOException {
    return Packaged.entriesOf(jar).stream()
        .filter(name -> name.contains("InitTable_"))
        .sorted()
        .toList();
  }

  private void write(String packageName, String name, String declaration) throws IOException {
    Files.writeString(
        Files.createDirectories(sources().resolve(packageName)).resolve(name + ".java"),
        "package " + packageName + "; import dev.initcall.annotations.*; " + declaration);
  }

  private Path sources() {
    return folder.resolve("src/main/java");
  }
}
