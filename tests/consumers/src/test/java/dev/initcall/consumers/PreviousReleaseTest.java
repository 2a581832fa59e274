package dev.initcall.consumers;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.PreviousRelease;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mixes what the previous release makes and runs with what today's does. */
@Tag(PreviousRelease.TAG)
class PreviousReleaseTest {
  private static final Path FROZEN =
      Release.ROOT.resolve("tests/acceptance/src/test/resources/formats/2");
  private static final PreviousRelease PREVIOUS = PreviousRelease.named();
  private static final String MAIN =
      """
      public class Main {
        @Section(value = "commands", type = Runnable.class)
        @interface Command {
          String value();
          int[] sizes() default {1, 2};
          Class<?> kind() default Object.class;
          Thread.State state() default Thread.State.NEW;
          Deprecated nested() default @Deprecated(since = "1");
        }
        @InitCall(level = 2) @interface Early { String note() default ""; }

        @Command(value = "list", kind = List.class) static void list() { System.out.println("listed"); }
        @Early(note = "a macro") static void start() {}

        public static void main(String[] args) {
          for (InitResult each : Registry.runAll("text=a", "int=1", "long=2", "flag").results()) {
            System.out.println(each.levelName() + " " + each.name() + " " + each.outcome());
          }
          Registry.section("commands", Runnable.class).forEach(Runnable::run);
          System.out.println(Registry.section("drivers", java.util.function.Supplier.class).match("acme,two").orElseThrow().name());
          if (args.length > 0) {
            Kernel.builder().build().check().forEach(System.err::println);
          }
          Registry.shutdown();
        }
      }""";

  @TempDir static Path shared;
  @TempDir Path folder;

  private static Path oldJar;

  /** What the application prints when the previous release both compiles and runs it. */
  private static List<String> expected;

  @BeforeAll
  static void buildWithThePreviousRelease() throws IOException {
    oldJar = application(shared.resolve("old")).builtWith(PREVIOUS).jar();
    expected = run(oldJar, PREVIOUS.runtime(), "app.Main", "check").lines();
    assertThat(expected).contains("2 app.Main.start OK", "listed", "service closed", "stopped");
  }

  @Test
  void theFrozenTableIsWhatThePreviousProcessorWrites() throws IOException {
    Project project = new Project(folder.resolve("frozen")).dependsOn(oldJar).builtWith(PREVIOUS);
    addEverything(project).compile().succeeded();

    assertThat(Project.namesIn(project.classes()))
        .isEqualTo(Project.namesIn(FROZEN.resolve("classes")));
  }

  @Test
  void anOldJarRunsOnTodaysCoreAndPassesItsCheck() {
    assertRunsAsBefore(run(oldJar, Product.runtime(), "app.Main", "check"));
  }

  @Test
  void theSameSourcesBuiltTodayRunAsBefore() throws IOException {
    Path jar = application(folder.resolve("new")).jar();

    assertRunsAsBefore(run(jar, Product.runtime(), "app.Main", "check"));
  }

  @Test
  void anOldBuildFolderEndsAsACleanOneAfterAPartialRebuildWithTodaysProcessor() throws IOException {
    application(folder.resolve("mixed")).builtWith(PREVIOUS).compile().succeeded();
    Project mixed = application(folder.resolve("mixed"));
    Project clean = application(folder.resolve("clean"));
    clean.compile().succeeded();

    mixed.compile("app.Main").succeeded();

    assertRunsAsBefore(run(mixed.classes(), Product.runtime(), "app.Main", "check"));
    assertThat(Project.namesIn(mixed.classes())).isEqualTo(Project.namesIn(clean.classes()));
    assertThat(Project.namesIn(mixed.generated())).isEqualTo(Project.namesIn(clean.generated()));
  }

  @Test
  void anOldLinkedFolderStartsWithTodaysCoreAndCanBeLinkedAgain() throws IOException {
    Path linked = folder.resolve("linked");
    link(PREVIOUS.tool(), PREVIOUS.runtime(), linked);
    assertRunsAsBefore(start(linked));

    Path lib = linked.resolve("lib");
    Path app = lib.resolve(oldJar.getFileName());
    assertRunsAsBefore(run(app, Product.runtime(), "-Dinitcall.linked=" + linked, "app.Main"));

    Files.copy(Product.core(), lib.resolve(PREVIOUS.core().getFileName()), REPLACE_EXISTING);
    Files.copy(
        Product.annotations(), lib.resolve(PREVIOUS.annotations().getFileName()), REPLACE_EXISTING);
    Result upgraded = start(linked);
    assertThat(upgraded.lines()).isEqualTo(expected);
    assertThat(upgraded.err()).contains("has changed since linking");

    Path usersFile = Files.writeString(linked.resolve("notes.txt"), "mine");
    link(Release.ROOT.resolve("tool/target/initcall.jar"), Product.runtime(), linked);
    assertRunsAsBefore(start(linked));
    assertThat(usersFile).hasContent("mine");
    assertThat(lib.resolve(PREVIOUS.core().getFileName())).doesNotExist();
  }

  @Test
  void todaysToolLinksAnOldCoreOnlyWithTablesThatItReads() {
    Path tool = Release.ROOT.resolve("tool/target/initcall.jar");
    Path linked = folder.resolve("old-core");
    link(tool, PREVIOUS.runtime(), linked);
    assertRunsAsBefore(start(linked));

    List<Path> withNewPlugin = new ArrayList<>(PREVIOUS.runtime());
    withNewPlugin.add(
        new Project(folder.resolve("newer"))
            .add("newer.A", "@InitCall class A { void init() {} }")
            .jar());
    Result refused = tryToLink(tool, withNewPlugin, linked);

    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("[InitCallTableFormat]", "newer", "reads up to 2");
    assertRunsAsBefore(start(linked));
  }

  private static Project application(Path root) throws IOException {
    return addEverything(new Project(root))
        .add("app.Main", MAIN)
        .add(
            "dev.initcall.acceptance.Events",
            "public class Events { public static void say(Object event) { System.out.println(event); } }");
  }

  private static Project addEverything(Project project) throws IOException {
    for (String file : List.of("frozen/Everything.java", "frozen/Typed.java")) {
      project.write(file, Files.readString(FROZEN.resolve(file)));
    }
    return project.options("-Ainitcall.config=" + FROZEN.resolve("build.config"));
  }

  private static void assertRunsAsBefore(Result result) {
    assertThat(result.lines()).isEqualTo(expected);
    assertThat(result.err()).isEmpty();
  }

  private static Result run(Path jar, List<Path> runtime, String... arguments) {
    return Jvm.java(
            Stream.concat(Stream.of("-cp", classPath(jar, runtime)), Stream.of(arguments)).toList())
        .succeeded();
  }

  private static void link(Path tool, List<Path> runtime, Path output) {
    tryToLink(tool, runtime, output).succeeded();
  }

  private static Result tryToLink(Path tool, List<Path> runtime, Path output) {
    return Jvm.java(
        List.of(
            "-jar",
            tool.toString(),
            "link",
            "--class-path",
            classPath(oldJar, runtime),
            "--main",
            "app.Main",
            "--output",
            output.toString()));
  }

  private static Result start(Path linked) {
    ProcessBuilder script = new ProcessBuilder(linked.resolve("run").toString());
    script.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return Jvm.execute(script).succeeded();
  }

  private static String classPath(Path jar, List<Path> runtime) {
    return Product.searchPath(Stream.concat(Stream.of(jar), runtime.stream()).toList());
  }
}
