package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.Kernel;
import dev.initcall.LinkException;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Jars and folders in every state: all entries run, or the error names what is missing. */
class DiscoveryTest extends Workbench {
  private static final String LIST = "META-INF/services/dev.initcall.spi.EntryTable";
  private static final String PLUGIN = "@InitCall class A { void init() {} }";

  @Test
  void projectsThatShareAPackageOrAClassGiveEachEntryOnce() throws IOException {
    Path one = source("one", "p", PLUGIN + "@InitCall class B { void init() {} }").jar();
    Path other =
        source(
                "other",
                "p",
                PLUGIN.replace("Call", "Call(level = 1)") + "@InitCall class C { void init() {} }")
            .jar();
    Path copy = Files.copy(one, folder.resolve("copy.jar"));

    assertThat(outcomes(over(one, copy, other, one).build().boot()))
        .containsExactly("p.A OK", "p.B OK", "p.C OK");
  }

  @Test
  void aMergedJarWithOneOfItsListsRunsAllPackedOrUnpacked() throws IOException {
    Project fat = merged();
    Files.writeString(fat.classes().resolve("notes.initcall"), "someone else's");
    assertThat(outcomes(over(fat.pack()).build().boot())).containsExactly("p.A OK", "q.A OK");

    Files.writeString(fat.classes().resolve("META-INF/MANIFEST.MF"), "Manifest-Version: 1.0\n");
    assertThat(outcomes(over(fat.classes()).build().boot())).containsExactly("p.A OK", "q.A OK");
    assertThat(logged).isEmpty();
  }

  @Test
  void aMergedJarThatLostAnUnlistedTableSaysSo() throws IOException {
    Project fat = merged();
    Files.delete(generated(fat, "p", ".class"));

    assertLinkFails(fat.pack(), "p.InitTable_", "missing");
  }

  @ParameterizedTest
  @CsvSource({"2000,'',''", "2000,#!/bin/sh,''", "2000,'',a comment", "66000,'',''"})
  void aLargeMergedJarRunsAllInAnyFormOfZipFile(int files, String script, String comment)
      throws IOException {
    Path classes = merged().classes();
    Path jar = Files.writeString(folder.resolve("large.jar"), script);
    try (ZipOutputStream out =
        new ZipOutputStream(
            new BufferedOutputStream(Files.newOutputStream(jar, StandardOpenOption.APPEND)))) {
      out.setComment(comment);
      for (int i = 0; i < files; i++) {
        ZipEntry entry = new ZipEntry("é/" + i + (i % 2 == 0 ? ".class" : ".html"));
        entry.setComment("p/InitTable_" + i + ".initcall");
        out.putNextEntry(entry);
      }
      for (Path name : Project.namesIn(classes)) {
        out.putNextEntry(new ZipEntry(name.toString().replace(File.separatorChar, '/')));
        Files.copy(classes.resolve(name), out);
      }
    }

    assertThat(outcomes(over(jar).build().boot())).containsExactly("p.A OK", "q.A OK");
    assertThat(logged).isEmpty();
  }

  @Test
  void onlyInTheOutputOfAnIdeMayAListedTableBeGoneWithItsMarker() throws IOException {
    Project project = merged();
    Path list = project.classes().resolve(LIST);
    String names = Files.readString(list) + "\np.InitTable_gone\n";
    Files.writeString(list, names);
    assertLinkFails(project.classes(), "p.InitTable_gone", "missing");

    Files.writeString(list, TableFormat.KEPT_BY_IDE + "\n" + names);
    assertThat(outcomes(over(project.classes()).build().boot())).containsExactly("q.A OK");
    assertThat(outcomes(over(project.pack()).build().boot())).containsExactly("p.A OK", "q.A OK");

    Files.writeString(project.classes().resolve("p/InitTable_gone.initcall"), "");
    assertLinkFails(project.classes(), "p.InitTable_gone", "missing");
  }

  @ParameterizedTest
  @ValueSource(strings = {"BOOT-INF", "WEB-INF"})
  void aRepackagedPluginIsExplained(String layout) throws IOException {
    Project plugin = source("p", "p", PLUGIN);
    plugin.compile().succeeded();
    Project repackaged = project("repackaged");
    Path inside = repackaged.classes().resolve(layout + "/classes");
    Project.copy(plugin.classes(), inside);

    over(jar("host", PLUGIN), repackaged.pack()).build().boot();
    assertThat(logged).singleElement().asString().contains("[InitCallBootLayout]", "repackaged");

    // Older versions of Spring Boot leave the services files in the root.
    Files.move(inside.resolve("META-INF"), repackaged.classes().resolve("META-INF"));
    assertLinkFails(repackaged.pack(), "[InitCallBootLayout]");
  }

  @Test
  void searchesFromTheInitialisersOfEntriesDoNotWaitForEachOther() {
    String library =
        """
        @InitCall class %s {
          static final int TABLES = Main.search();
          void init() {}
        }""";
    String main =
        """
        class Main {
          static final java.util.concurrent.Phaser BOTH = new java.util.concurrent.Phaser(2);
          static int search() {
            BOTH.arriveAndAwaitAdvance();
            return dev.initcall.internal.discover.Discovery.of(Main.class.getClassLoader()).tables().size();
          }
          public static void main(String[] args) {
            new Thread(() -> System.out.println(A.TABLES)).start();
            System.out.println(B.TABLES);
          }
        }""";
    Path jar = jar("p", main + library.formatted("A") + library.formatted("B"));

    assertThat(Jvm.run(List.of(jar), "p.Main").succeeded().lines()).containsExactly("1", "1");
  }

  @Test
  void aJarThatLostItsMarkersSaysSo() throws IOException {
    Project fat = merged();
    Files.delete(generated(fat, "p", ".initcall"));
    Files.delete(generated(fat, "q", ".initcall"));

    assertThat(outcomes(over(fat.pack()).build().boot())).containsExactly("q.A OK");
    assertThat(logged).singleElement().asString().contains("dropped", "q.jar");
  }

  @Test
  void aTableThatIsMissingOrDamagedIsALinkErrorNamingItsJarOrFolder() throws IOException {
    Project project = source("p", "p", PLUGIN);
    project.compile().succeeded();
    Path table = generated(project, "p", ".class");

    Files.write(table, Arrays.copyOf(Files.readAllBytes(table), 100));
    assertLinkFails(project.pack(), "damaged");
    Files.delete(table);
    assertLinkFails(project.classes(), "listed but missing");
    Files.delete(generated(project, "p", ".initcall"));
    assertLinkFails(project.pack(), "listed but missing");
    Files.writeString(project.classes().resolve(LIST), "# a comment\r\n p.A \r\n");
    assertLinkFails(project.pack(), "p.A of", "not a generated table");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      super(3)  | super(99)       | has format version 99
      ":class"} | }               | damaged
      ":class"} | ":class", ":after"} | damaged
      """)
  void aNewerOrMalformedTableIsRefusedByName(String original, String edited, String cause)
      throws IOException {
    Project project = source("p", "p", PLUGIN);
    project.compile().succeeded();
    Path table = Project.filesIn(project.generated()).get(0);
    project.write("p/" + table.getFileName(), Files.readString(table).replace(original, edited));

    assertLinkFails(project.withoutProcessor().jar(), cause);
  }

  @Test
  void findingNoTableWarnsWithTheLikelyCauses() {
    assertThat(over(source("p", "p", PLUGIN).withoutProcessor().jar()).build().boot().results())
        .isEmpty();
    assertThat(logged)
        .singleElement()
        .asString()
        .contains(
            "-processorpath", "JDK 23", "-proc:full", "order of processors", "initcall index");
  }

  @ParameterizedTest
  @ValueSource(strings = {"with space", "100% +#?&[1]", "wow!", "a%20b"})
  void anyFolderOrJarNameWorks(String name) {
    Project project = source(name + "/" + name, "p", PLUGIN);
    project.compile().succeeded();
    project.compile().succeeded();

    for (Path place : List.of(project.classes(), project.pack())) {
      assertThat(outcomes(over(place).build().boot())).containsExactly("p.A OK");
    }
  }

  @Test
  void generatedFilesAreTheSameInAnyLocaleAndOrderOfSources() throws IOException {
    Project usual = project("usual");
    Project turkish = project("turkish");
    for (Project project : List.of(usual, turkish)) {
      project
          .add(
              "i.I",
              "@InitCall(level = 10) @IfConfig(\"CONFIG_I\") public class I { public void init() {} }")
          .add(
              "a.B",
              "class B { @Section(\"İı\") @Match(\"é\") static final int I = 1; @BootParam(\"i\") static void i(int i) {} }")
          .add(
              "a.L" + "o".repeat(240),
              "@InitCall public class L" + "o".repeat(240) + " { public void init() {} }");
    }
    usual.compile().succeeded();
    List<String> command =
        new ArrayList<>(
            List.of(
                Jvm.tool("javac"),
                "-J-Duser.language=tr",
                "-J-Duser.country=TR",
                "-J-Dline.separator=\r\n",
                "-encoding",
                "UTF-8",
                "-cp",
                Product.searchPath(Product.runtime()),
                "-processorpath",
                Product.searchPath(Product.processor()),
                "-d",
                turkish.classes().toString(),
                "-s",
                turkish.generated().toString()));
    Project.filesIn(turkish.sources()).stream()
        .map(Path::toString)
        .sorted(Collections.reverseOrder())
        .forEach(command::add);
    Jvm.execute(new ProcessBuilder(command)).succeeded();

    List<Path> files = new ArrayList<>(Project.filesIn(usual.generated()));
    files.addAll(Project.filesIn(usual.classes()));
    for (Path file : files) {
      assertThat(folder.resolve("turkish").resolve(folder.resolve("usual").relativize(file)))
          .hasSameBinaryContentAs(file);
    }
    assertThat(outcomes(over(turkish.pack()).set("CONFIG_I", "y").build().boot()))
        .hasSize(2)
        .endsWith("i.I OK");
  }

  /** Two jars' contents in one folder, with the list of the second only. */
  private Project merged() throws IOException {
    Project first = source("p", "p", PLUGIN);
    Project second = source("q", "q", PLUGIN);
    first.compile().succeeded();
    second.compile().succeeded();
    Files.move(first.classes().resolve("p"), second.classes().resolve("p"));
    return second;
  }

  private static Path generated(Project project, String packageName, String suffix) {
    return Project.filesIn(project.classes().resolve(packageName)).stream()
        .filter(file -> file.getFileName().toString().matches("InitTable_\\w+" + suffix))
        .findFirst()
        .orElseThrow();
  }

  private void assertLinkFails(Path place, String... causes) {
    Kernel kernel = over(place).build();
    assertThatThrownBy(kernel::boot)
        .isInstanceOf(LinkException.class)
        .hasMessageContaining(place.toString())
        .hasMessageContainingAll(causes);
    assertThatThrownBy(() -> kernel.sectionsMatching("*", Object.class))
        .isInstanceOf(LinkException.class);
  }
}
