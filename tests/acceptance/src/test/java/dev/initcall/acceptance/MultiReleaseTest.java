package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.discover.StoredTables;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each class of a multi-release jar has the entries of the release that the JDK takes it from. */
class MultiReleaseTest extends Workbench {
  private static final int THIS_JDK = Runtime.version().feature();
  private static final String ENABLED = "Multi-Release: true";

  @Test
  void aLaterReleaseAddsChangesAndRemovesEntriesAndAFutureOneIsIgnored() throws IOException {
    Project base =
        source(
            "base",
            "p",
            """
            @InitCall class Kept { void init() { say("kept"); } }
            @InitCall class Moved { void init() { say("base"); } }
            class Removed { @InitCall static class Nested { void init() { say("removed"); } } }""");
    base.compile().succeeded();
    add(
        base,
        THIS_JDK,
        source(
            "now",
            "p",
            """
            @InitCall class Added { void init() { say("added"); } }
            @InitCall(level = 1) class Moved { void init() { say("moved"); } }
            class Removed { static class Nested {} }"""));
    add(
        base,
        THIS_JDK + 1,
        source("future", "p", "class Kept {} @InitCall class Future { void init() {} }"));

    assertThat(outcomes(over(pack(base, ENABLED)).build().boot()))
        .containsExactly("p.Moved OK", "p.Added OK", "p.Kept OK");
    assertThat(said).containsExactly("moved", "added", "kept");
    assertThat(logged).isEmpty();
  }

  @Test
  void aReleaseCompiledWithoutTheProcessorKeepsTheEntriesOfTheBase() throws IOException {
    String pool = "@InitCall class Pool { void init() { say(\"%s\"); } }";
    Project base = source("base", "p", pool.formatted("base"));
    base.compile().succeeded();
    add(base, THIS_JDK, source("now", "p", pool.formatted("now")).withoutProcessor());

    over(pack(base, ENABLED)).build().boot();

    assertThat(said).containsExactly("now");
  }

  @Test
  void entriesRunEvenIfTheBaseHasNoneWhetherLinkedOrNot() throws IOException {
    Project base =
        project("base")
            .add(
                "p.Main",
                "class Main { public static void main(String[] a) { Registry.runAll(); } }");
    base.compile().succeeded();
    add(
        base,
        THIS_JDK,
        project("now").add("p.A", "@InitCall class A { void init() { System.out.println(1); } }"));

    Path jar =
        Zips.pack(base, Files.createDirectory(folder.resolve("lib")).resolve("a.jar"), ENABLED);
    StoredTables.write(folder, List.of(jar));

    for (Result result :
        List.of(
            Jvm.run(List.of(jar), "p.Main"),
            Jvm.run(List.of(jar), "-Dinitcall.linked=" + folder, "p.Main"))) {
      assertThat(result.succeeded().lines()).containsExactly("1");
      assertThat(result.err()).isEmpty();
    }
  }

  @Test
  void aJarThatLostItsHeaderRunsTheBaseAndSaysSo() throws IOException {
    Project base = source("base", "p", "@InitCall class A { void init() {} }");
    base.compile().succeeded();
    add(base, THIS_JDK, source("now", "p", "@InitCall class B { void init() {} }"));

    assertThat(outcomes(over(pack(base, "Built-By: shade")).build().boot()))
        .containsExactly("p.A OK");
    assertThat(logged).singleElement().asString().contains("[InitCallNotMultiRelease]", "pool.jar");
  }

  private static void add(Project base, int release, Project later) throws IOException {
    later.compile().succeeded();
    Project.copy(later.classes(), base.classes().resolve("META-INF/versions/" + release));
  }

  private Path pack(Project base, String header) throws IOException {
    return Zips.pack(base, folder.resolve("pool.jar"), header);
  }
}
