package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.initcall.BootException;
import dev.initcall.LinkException;
import dev.initcall.LoadedModule;
import dev.initcall.ModuleEvent;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

/** Names, versions and requirements, and loading a directory one module at a time. */
class ModuleManifestTest extends ModuleBench {
  @Test
  void aModuleSeesWhatItRequiresWhichStartsFirstAndStays() throws IOException {
    Path api =
        classes("api", "public class Api { public static String text() { return \"api\"; } }");
    Path storage = labelled("storage", "storage");
    Path reports =
        classes(
            "reports", "class R { @InitCall static void start() { say(api.Api.text()); } }", api);
    Path jar = drop(version("reports", "nightly", reports, "Initcall-Requires:  storage>=1.2 "));
    drop(version("storage", "1.10", storage, "Initcall-Requires: z-api"));
    drop(version("z-api", "1", api));

    modules.loadAll(directory);

    assertThat(said).containsExactly("+storage", "api");
    assertThat(heard()).containsExactly("LOADED z-api", "LOADED storage", "LOADED reports");
    assertThat(modules.list())
        .extracting(LoadedModule::toString, LoadedModule::requires, LoadedModule::usedBy)
        .containsExactly(
            tuple("z-api 1", List.of(), List.of("storage")),
            tuple("storage 1.10", List.of("z-api"), List.of("reports")),
            tuple("reports nightly", List.of("storage"), List.of()));
    assertThat(modules.list().get(2).path()).isEqualTo(jar);
    assertThatThrownBy(() -> modules.unload("storage")).hasMessageContaining("in use by reports");
    assertThat(logged).isEmpty();
  }

  @Test
  void requirementsThatAreNotMetAreRefusedBeforeAnyCodeRuns() throws IOException {
    Path user = labelled("user", "user");
    modules.load(version("old", "1.1", labelled("old", "old")));
    modules.load(version("odd", "nightly", labelled("odd", "odd")));
    modules.load(pack(folder.resolve("themes-2.0.jar"), labelled("themes", "themes")));
    said.clear();

    Path jar = version("user", "1", user, "Initcall-Requires: old >= 1.2, odd >= 1, themes");
    assertThatThrownBy(() -> modules.load(jar))
        .isInstanceOf(LinkException.class)
        .hasMessageContainingAll(
            "[InitCallModuleTooOld] module user",
            "old >= 1.2",
            "is 1.1",
            "[InitCallModuleVersionUnknown]",
            "[InitCallModuleMissing]",
            "give it Initcall-Module: themes");

    drop(version("a", "1", user, "Initcall-Requires: b"));
    drop(version("b", "1", labelled("b", "b"), "Initcall-Requires: a"));
    drop(version("c", "1", labelled("c", "c"), "Initcall-Requires: c"));
    assertThatThrownBy(() -> modules.loadAll(directory))
        .hasMessageContainingAll("[InitCallModuleCycle]", "a waits for b", "c waits for c");
    assertThat(said).isEmpty();
  }

  @Test
  void anEntryWhoseTypeIsInAModuleThatItDoesNotRequireIsRefused() throws IOException {
    Path api = classes("api", "public interface Api {}");
    Path theme =
        classes(
            "theme",
            "@Section(value = \"themes\", type = api.Api.class) class Dark implements api.Api {}",
            api);
    Path apiJar = drop(version("z-api", "1", api));
    Path themeJar = drop(version("theme", "1", theme));

    assertThatThrownBy(() -> modules.loadAll(directory))
        .hasMessageContainingAll("api.Api", "add Initcall-Requires: z-api");
    modules.load(apiJar);
    assertThatThrownBy(() -> modules.load(themeJar))
        .isInstanceOf(LinkException.class)
        .hasMessageContaining("[InitCallModuleNotRequired]");

    modules.load(version("theme", "2", theme, "Initcall-Requires: z-api"));
    assertThat(kernel.section("themes", Object.class).get(0)).isNotNull();
  }

  @Test
  void aMalformedAttributeIsRefusedByName() {
    Path classes = labelled("m", "m");
    for (String line :
        List.of(
            "Initcall-Module: two words",
            "Initcall-Module: ",
            "Initcall-Requires: a > 1",
            "Initcall-Requires: a 1.2",
            "Initcall-Requires: a >=",
            "Initcall-Requires: a >= new",
            "Initcall-Requires: a,,b",
            "Initcall-Isolated: yes",
            "Initcall-Exclusive: 1")) {
      Path jar = pack(folder.resolve("m.jar"), classes, "Manifest-Version: 1.0", line);

      assertThatThrownBy(() -> modules.load(jar), line)
          .isInstanceOf(LinkException.class)
          .hasMessageContainingAll("m.jar", line.strip().split(":", 2)[0]);
    }
    assertThat(said).isEmpty();
  }

  @Test
  void aClassFolderIsAModuleWhoseManifestMayComeFromAnEditor() throws IOException {
    Path classes =
        labelled(
            "m",
            "m",
            "@Section(\"s\") static class Late { public String toString() { return \"late\"; } }");
    withFile(
        classes,
        JarFile.MANIFEST_NAME,
        "\uFEFFInitcall-Isolatd: true\r\ninitcall-exclusive: TRUE \r\nInitcall-Module: mine");

    modules.load(classes);
    Files.delete(classes.resolve("m/M$Late.class"));

    assertThat(modules.names()).containsExactly("mine");
    assertThat(labels()).containsExactly("m", "late");
    assertThat(logged)
        .singleElement()
        .asString()
        .contains("Initcall-Isolatd", "nearest name is \"Initcall-Isolated\"");
  }

  @Test
  void aNamedModuleWithEntriesStillNeedsItsTable() {
    Project project =
        source("m", "m", "class M { @InitCall static void start() {} }").withoutProcessor();
    project.compile().succeeded();

    assertThatThrownBy(() -> modules.load(version("m", "1", project.classes())))
        .hasMessageContaining("has no initcall table");
  }

  @Test
  void loadEachLosesOnlyWhatFailsAndItsDependants() throws IOException {
    Path bad =
        classes(
            "bad",
            "@InitCall @ExportSymbol(\"bad\") public class Api { public int init() { return -5; } }");
    drop(version("bad", "1", bad));
    drop(version("byRequires", "1", labelled("a", "a"), "Initcall-Requires: bad"));
    drop(
        version(
            "byImport",
            "1",
            labelled("b", "b", "@InitCall static void use(@Symbol(\"bad\") Object bad) {}")));
    drop(
        version(
            "byNeeds",
            "1",
            classes("c", "@InitCall(needs = bad.Api.class) class C { void init() {} }", bad)));
    drop(
        version(
            "weakly",
            "1",
            labelled(
                "d", "d", "@InitCall static void use(@Symbol(\"bad\") Optional<Object> bad) {}")));
    drop(version("twice", "1.9", labelled("e", "e1.9")));
    drop(version("twice", "1.10", labelled("e", "e1.10")));
    Files.writeString(directory.resolve("broken.jar"), "text");
    Files.writeString(directory.resolve(".hidden.jar"), "text");
    Files.createDirectory(directory.resolve("folder.jar"));

    List<ModuleEvent> outcome = modules.loadEach(directory);

    assertThat(outcome)
        .map(ModuleEvent::toString)
        .containsExactly(
            "REFUSED broken",
            "REFUSED bad",
            "REFUSED byImport",
            "REFUSED byNeeds",
            "REFUSED byRequires",
            "LOADED twice",
            "LOADED weakly");
    assertThat(heard()).hasSameElementsAs(outcome.stream().map(ModuleEvent::toString).toList());
    assertThat(outcome.get(1).error()).containsInstanceOf(BootException.class);
    assertThat(outcome.get(4).error().orElseThrow())
        .isInstanceOf(LinkException.class)
        .hasMessageContaining("depends on module bad");
    assertThat(said).containsExactly("+e1.10", "+d");
    assertThat(logged).anyMatch(line -> line.contains("twice-1.10.jar (1.10) is taken"));
  }

  @Test
  void aListenerSeesTheTablesMayChangeThemAndMayThrow() throws Exception {
    Path jar = version("m", "1", labelled("m", "m"));
    AutoCloseable listening =
        modules.listen(
            event -> {
              Events.say(event + " " + labels());
              if (event.kind() == ModuleEvent.Kind.LOADED) {
                modules.unload(event.name());
              }
              throw new AssertionError("from the listener");
            });

    modules.load(jar);
    listening.close();
    modules.load(jar);

    assertThat(said).containsExactly("+m", "LOADED m [m]", "-m", "UNLOADED m []", "+m");
    assertThat(heard()).containsExactly("LOADED m", "UNLOADED m", "LOADED m");
    assertThat(logged).hasSize(2).allMatch(line -> line.contains("[InitCallListenerThrew]"));
  }

  @Test
  void namesAreFoundAmongManyModules() throws IOException {
    for (int i = 0; i < 140; i++) {
      drop(version("filler" + i, "1", Files.createDirectories(folder.resolve("empty"))));
    }
    Path first =
        classes(
            "first",
            "@InitCall @Section(\"s\") @ExportSymbol(\"x\") public class Api { public void init() {} }");
    modules.load(version("first", "1", first));
    modules.loadAll(directory);
    modules.unload("filler7");

    modules.load(
        version(
            "last",
            "1",
            classes(
                "last",
                "class L { @InitCall(needs = first.Api.class) static void start(@Symbol(\"x\") Object x) { say(\"ran\"); } }",
                first)));

    assertThat(said).containsExactly("ran");
    assertThat(kernel.section("s", Object.class)).hasSize(1);
    assertThatThrownBy(() -> modules.load(version("again", "1", first)))
        .hasMessageContaining("already loaded, in module first");
  }
}
