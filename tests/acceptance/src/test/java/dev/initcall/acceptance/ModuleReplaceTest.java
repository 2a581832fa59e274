package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootException;
import dev.initcall.LinkException;
import dev.initcall.LoadedModule;
import dev.initcall.SectionTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

class ModuleReplaceTest extends ModuleBench {
  private static final String EXPORTS =
      "@InitCall @ExportSymbol(\"x\") static String x() { return LABEL; }";

  @Test
  void theNewOnesStartThenAllTablesSwitchAndThenTheOldOnesStop() {
    String base = "public class Api { @InitCall public static void up() {} }";
    Path needed = classes("base", base);
    modules.load(version("base", "2", withNeeded("base2", base)));
    modules.load(version("a", "1", labelled("a", "a"), "Initcall-Requires: base >= 1"));
    modules.load(
        version(
            "b",
            "1",
            labelled("b", "b", "@InitCall static void use(@Symbol(\"x\") String x) { say(x); }")));
    modules.load(
        version(
            "c",
            "1",
            classes(
                "c",
                "class C { @InitCall(needs = base.Api.class) static void start() { say(\"+c\"); } }",
                needed)));
    modules.load(version("far", "1", labelled("far", "far"), "Initcall-Requires: a"));
    modules.load(version("other", "1", labelled("other", "other")));
    Path lower = version("base", "1", withNeeded("base1", base));
    said.clear();
    events.clear();

    modules.replace(lower);

    assertThat(said)
        .containsExactly("+a", "+b", "base1", "+c", "+far", "-far", "-b", "-a", "-base2");
    assertThat(heard())
        .containsExactly("REPLACED base", "REPLACED a", "REPLACED b", "REPLACED c", "REPLACED far");
    assertThat(modules.list())
        .map(LoadedModule::toString)
        .containsExactly("other 1", "base 1", "a 1", "b 1", "c 1", "far 1");
  }

  @Test
  void afterAnyFailureTheOldOnesNeverStoppedAndNothingNewIsLeft() {
    modules.load(version("m", "2", labelled("m", "m2", EXPORTS)));
    modules.load(
        version(
            "user",
            "1",
            labelled(
                "user",
                "user",
                "@InitCall static int use(@Symbol(\"x\") String x) { return x.equals(\"m5\") ? -5 : 0; }"),
            "Initcall-Requires: m >= 2"));
    Path tooOld = version("m", "1", labelled("m", "m1", EXPORTS));
    Path withoutSymbol = version("m", "3", labelled("m", "m3"));
    Path failsItself =
        version(
            "m", "4", labelled("m", "m4", EXPORTS + "@InitCall static int fail() { return -5; }"));
    Path failsItsUser =
        version(
            "m", "5", labelled("m", "m5", EXPORTS + "static { watch(M.class.getClassLoader()); }"));
    said.clear();
    events.clear();
    long open = openFiles();

    assertThatThrownBy(() -> modules.replace(tooOld)).isInstanceOf(LinkException.class);
    assertThatThrownBy(() -> modules.replace(withoutSymbol)).isInstanceOf(LinkException.class);
    assertThatThrownBy(() -> modules.replace(folder.resolve("none.jar")))
        .isInstanceOf(LinkException.class);
    assertThatThrownBy(() -> modules.replace(failsItself)).isInstanceOf(BootException.class);
    assertThatThrownBy(() -> modules.replace(failsItsUser)).isInstanceOf(BootException.class);

    assertThat(openFiles()).isLessThanOrEqualTo(open);
    assertThat(said).containsExactly("+m4", "-m4", "+m5", "+user", "-user", "-m5");
    assertThat(labels()).containsExactly("m2", "user");
    assertThat(events).isEmpty();
    assertWatchedAreUnreachable();
  }

  @Test
  void aNewVersionMayLackOnlyTheLibrariesThatTheOldOneLacked() {
    Path classes = labelled("m", "m");
    modules.load(version("m", "1", classes, "Class-Path: never.jar"));
    Path next = version("m", "2", classes, "Class-Path: never.jar late.jar");

    assertThatThrownBy(() -> modules.replace(next))
        .isInstanceOf(LinkException.class)
        .hasMessageContaining("late.jar")
        .hasMessageNotContaining("never.jar");
    assertThat(said).containsExactly("+m");

    pack(folder.resolve("late.jar"), classes("late", "class L {}"));
    modules.replace(next);
    assertThat(said).containsExactly("+m", "+m", "-m");
  }

  @Test
  void aFileNameThatCarriesTheVersionIsAnotherModule() {
    Path classes = labelled("m", "m");
    modules.load(pack(folder.resolve("m-1.0.jar"), classes));

    assertThatThrownBy(() -> modules.replace(pack(folder.resolve("m-1.1.jar"), classes)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("[m-1.0]", "Initcall-Module");
    assertThatThrownBy(() -> modules.load(folder.resolve("m-1.1.jar")))
        .hasMessageContainingAll("[InitCallEntryLoaded]", "Initcall-Module");
  }

  @Test
  void anExclusiveModuleStopsFirstAndRunsAgainIfTheNewOneFails() throws IOException {
    Path first =
        version(
            "m",
            "1",
            labelled(
                "m", "m1", "static int starts; @InitCall static int once() { return starts++; }"),
            EXCLUSIVE);
    modules.load(first);
    modules.load(version("user", "1", labelled("user", "user"), "Initcall-Requires: m"));
    Files.delete(first);
    said.clear();
    events.clear();

    assertThatThrownBy(() -> modules.replace(version("m", "2", failing("m", "m2"))))
        .isInstanceOf(BootException.class);
    assertThat(said).containsExactly("-user", "-m1", "+m2", "-m2", "+m1", "+user");
    assertThat(labels()).containsExactly("m1", "user");

    said.clear();
    modules.replace(version("m", "3", labelled("m", "m3")));
    assertThat(said).containsExactly("-user", "-m1", "+m3", "+user");
    assertThat(heard()).containsExactly("REFUSED m", "REPLACED m", "REPLACED user");
  }

  @Test
  void anExclusiveClassFolderRunsAgainAlthoughItWasCompiledAnew() throws IOException {
    String manifest = "Initcall-Module: m\n" + EXCLUSIVE;
    Path classes = withFile(labelled("m", "m1"), JarFile.MANIFEST_NAME, manifest);
    modules.load(classes);
    Files.move(classes, folder.resolve("cleaned"));
    Files.move(withFile(failing("m", "m2"), JarFile.MANIFEST_NAME, manifest), classes);

    assertThatThrownBy(() -> modules.replace(classes)).isInstanceOf(BootException.class);

    assertThat(said).containsExactly("+m1", "-m1", "+m2", "-m2", "+m1");
  }

  @Test
  void anExclusiveDependantNeverRunsTwiceWhileWhatItRequiresNeverStops() {
    modules.load(version("m", "1", labelled("m", "m1")));
    modules.load(version("port", "1", labelled("port", "port"), "Initcall-Requires: m", EXCLUSIVE));
    said.clear();

    assertThatThrownBy(() -> modules.replace(version("m", "2", failing("m", "m2"))))
        .isInstanceOf(BootException.class);
    modules.replace(version("m", "3", labelled("m", "m3")));

    assertThat(said)
        .containsExactly("-port", "+m2", "-m2", "+port", "-port", "+m3", "+port", "-m1");
  }

  @Test
  void anExclusiveModuleThatDoesNotStartAgainIsUnloadedAndNamed() {
    String key = folder.getFileName().toString();
    modules.load(
        version(
            "m",
            "1",
            labelled(
                "m",
                "m1",
                "@InitCall static int once() { return System.setProperty(\""
                    + key
                    + "\", \"\") == null ? 0 : -5; }"),
            EXCLUSIVE));

    assertThatThrownBy(() -> modules.replace(version("m", "2", failing("m", "m2"))))
        .satisfies(
            e -> assertThat(e.getSuppressed()[0]).hasMessageContaining("[InitCallModuleLost]"));

    System.clearProperty(key);
    assertThat(modules.names()).isEmpty();
    assertThat(heard()).containsExactly("LOADED m", "UNLOADED m");
  }

  @Test
  void aTableThatWasTakenBeforeGoesOnServingTheOldVersionFromAClosedFile() throws Exception {
    Path classes =
        classes(
            "m",
            """
            @Section("s") class Handler {
              Handler() { watch(getClass().getClassLoader()); }
              public String toString() { return Late.text(); }
            }
            class Late {
              static String text() {
                try (var in = Late.class.getResource("text").openStream()) { return new String(in.readAllBytes()); }
                catch (java.io.IOException e) { throw new AssertionError(e); }
              }
            }""");
    modules.load(version("m", "1", withFile(classes, "m/text", "old")));
    SectionTable<Object> before = kernel.section("s", Object.class);
    long open = openFiles();

    modules.replace(version("m", "1", withFile(classes, "m/text", "new")));

    assertThat(openFiles()).isLessThanOrEqualTo(open);
    assertThat(before.get(0).toString()).isEqualTo("old");
    before = null;
    assertWatchedAreUnreachable();
    assertThat(labels()).containsExactly("new");
  }

  @Test
  void anOldTableStillGivesItsEntriesTheOldImports() {
    modules.load(version("base", "1", labelled("base", "base1", EXPORTS)));
    modules.load(
        version(
            "user",
            "1",
            classes(
                "user",
                "@Section(\"t\") class U { final String x; U(@Symbol(\"x\") String x) { this.x = x; } public String toString() { return x; } }")));
    SectionTable<Object> before = kernel.section("t", Object.class);

    modules.replace(version("base", "2", labelled("base", "base2", EXPORTS)));

    assertThat(before.get(0)).hasToString("base1");
    assertThat(kernel.section("t", Object.class).get(0)).hasToString("base2");
  }

  @Test
  void aModuleStartsBeforeThoseThatItNamesInBeforeAlsoWhenItIsReplaced() throws IOException {
    drop(version("a", "1", labelled("a", "a")));
    Path first =
        drop(
            version(
                "z",
                "1",
                labelled("z", "z", "@InitCall(before = \"a.M\") static void early() {}")));

    modules.loadAll(directory);
    modules.replace(first);

    assertThat(said).containsExactly("+z", "+a", "+z", "+a", "-a", "-z");
  }

  @Test
  void afterAnUnloadAValueThatWasNeverMadeSaysWhy() {
    modules.load(
        version("m", "1", classes("m", "@Section(\"s\") class A { A() { say(\"made\"); } }")));
    SectionTable<Object> before = kernel.section("s", Object.class);

    modules.unload("m");

    assertThatThrownBy(() -> before.get(0)).hasMessageContaining("module m was unloaded");
    assertThat(said).isEmpty();
  }

  private Path withNeeded(String label, String api) {
    return classes(
        "base",
        api
            + "class M { @ExportSymbol(\"x\") static final String X = \"%1$s\"; @ExitCall static void stop() { say(\"-%1$s\"); } }"
                .formatted(label));
  }
}
