package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.Kernel;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two versions of one plugin are never mixed or chosen between in silence. */
class TwoVersionsTest extends Workbench {
  private static final String OLD = entry("Cache", "old") + entry("Warmup", "warmup");
  private static final String NEW = entry("Cache", "new") + entry("Preload", "preload");

  @ParameterizedTest
  @CsvSource({"cache-1.0,cache-2.0", "cache,cache_v2", "a/cache,b/cache", "cache,cache (1)"})
  void onlyTheFirstRunsAndBothAreNamed(String oldName, String newName) {
    Path old = source(oldName, "p", OLD).jar();
    Path recent = source(newName, "p", NEW).jar();

    over(old, recent).build().boot();
    over(recent, old).build().boot();

    assertThat(said).containsExactly("old", "warmup", "new", "preload");
    assertThat(logged)
        .satisfiesExactly(
            first -> assertThat(first).contains("[InitCallTwoVersions] " + old + " and " + recent),
            second -> assertThat(second).contains(recent + " and " + old));
  }

  @Test
  void aPluginFolderIsHeldToTheSameRuleAmongItsJarsAndAgainstTheClassPath() throws IOException {
    Path plugins = Files.createDirectory(folder.resolve("plugins"));
    Path old = source("cache-1.0", "p", OLD).jar();
    Files.move(source("cache-2.0", "p", NEW).jar(), plugins.resolve("cache-2.0.jar"));

    try (Kernel kernel = over(old).plugins(plugins).build()) {
      kernel.boot();
    }
    Files.copy(old, plugins.resolve("cache-1.0.jar"));
    try (Kernel kernel = Kernel.builder().plugins(plugins).build()) {
      kernel.boot();
    }

    assertThat(said).containsExactly("old", "warmup", "old", "warmup");
    assertThat(logged)
        .hasSize(2)
        .allSatisfy(each -> assertThat(each).contains("cache-1.0.jar", "cache-2.0.jar"));
  }

  @Test
  void theClassPathOfAPlainStartIsCheckedEvenIfOneVersionHasNoTable() {
    String main = "class Main { public static void main(String[] a) { Registry.runAll(); } }";
    Path old =
        project("cache-1.0").add("p.Main", main + "@InitCall class A { void init() {} }").jar();
    Path recent = project("cache-2.0").add("p.Main", main + "class A {}").jar();

    for (List<Path> classPath : List.of(List.of(old, recent), List.of(recent, old))) {
      Result result = Jvm.run(classPath, "p.Main").succeeded();
      assertThat(result.err())
          .contains(classPath.get(0) + " and " + classPath.get(1) + " are two versions");
    }
  }

  @Test
  void versionsWithOneTableButOtherCodeAreNamed() {
    over(
            source("one", "p", entry("Cache", "old")).jar(),
            source("two", "p", entry("Cache", "new")).jar())
        .build()
        .boot();

    assertThat(said).containsExactly("old");
    assertThat(logged).singleElement().asString().contains("one.jar", "two.jar", "p.Cache");
  }

  @Test
  void jarsWithOtherNamesBothRunWhateverTheirManifestsSay() throws IOException {
    Project old = source("old", "p", OLD);
    Project recent = source("new", "p", NEW);
    String header = "Implementation-Title: cache";

    over(Zips.pack(old, old.jar(), header), Zips.pack(recent, recent.jar(), header)).build().boot();

    assertThat(said).containsExactly("old", "preload", "warmup");
    assertThat(logged).singleElement().asString().contains("[InitCallClassTwice]");
  }

  @ParameterizedTest
  @CsvSource({"card-1.0,cash-1.1,true", "pay-1.0,pay-2.0,true", "pay-1.0,pay-2.0,false"})
  void pluginsThatBundleOneSectionDeclarationBothRun(String one, String other, boolean hasTables) {
    Project card = source(one, "card", entry("Card", "card"));
    Project cash = source(other, "cash", entry("Cash", "cash"));
    for (Project plugin : List.of(card, cash)) {
      plugin.add("api.Pay", "@Section(type = Runnable.class) public @interface Pay {}");
      if (!hasTables) {
        plugin.withoutProcessor();
      }
    }
    Kernel.Builder builder = over(card.jar(), cash.jar());

    (hasTables ? builder : builder.scan("api", "card", "cash")).build().boot();

    assertThat(said).containsExactly("card", "cash");
    assertThat(logged).isEmpty();
  }

  @Test
  void aPatchReplacesTheRowsOfItsClassesAndNoOthers() {
    Project patch =
        source("patch", "p", "class Cache { @InitCall static void open() { say(\"patched\"); } }");
    patch.compile().succeeded();

    over(patch.classes(), source("cache", "p", OLD).jar()).build().boot();

    assertThat(said).containsExactly("patched", "warmup");
    assertThat(logged).singleElement().asString().contains("[InitCallClassTwice]", "cache.jar");
  }

  @ParameterizedTest
  @CsvSource({"shard-1,shard-2,''", "shard-1,shard-2,int other;", "part-1.0,part-2.0,''"})
  void jarsThatShareNoEntryBothRun(String one, String other, String change) {
    over(
            source(one, "p", entry("A", "a") + "class Helper {}").jar(),
            source(other, "p", entry("B", "b") + "class Helper {" + change + "}").jar())
        .build()
        .boot();

    assertThat(said).containsExactly("a", "b");
    assertThat(logged).isEmpty();
  }

  @Test
  void copiesBundlesTestJarsAndNamesakesAreNoVersions() throws IOException {
    Path core = source("core-1.0", "p", entry("A", "a")).jar();

    over(
            core,
            Files.copy(core, folder.resolve("copy.jar")),
            source("core-1.0-all", "p", entry("A", "a") + entry("B", "b")).jar(),
            source("core-1.0-tests", "p", entry("C", "c")).jar(),
            source("core-2.3", "q", entry("A", "other")).jar())
        .build()
        .boot();

    assertThat(said).containsExactly("a", "b", "c", "other");
    assertThat(logged).isEmpty();
  }

  private static String entry(String name, String word) {
    return "@InitCall class %s { void init() { say(\"%s\"); } }".formatted(name, word);
  }
}
