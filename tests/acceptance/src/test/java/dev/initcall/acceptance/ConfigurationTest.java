package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootException;
import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.LinkException;
import dev.initcall.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConfigurationTest extends Workbench {
  private static final String PLUGIN =
      "@InitCall @IfConfig(\"CONFIG_A\") class A { void init() {} }";

  @Test
  void laterFilesWinAndSetBeatsThemAll() throws IOException {
    Path first =
        Files.writeString(
            folder.resolve("1"), "CONFIG_A=y\nCONFIG_B=y\nCONFIG_NAME=\"a \\\"b\\\"\"");
    Path second =
        Files.writeString(folder.resolve("2"), "# CONFIG_A is not set\nCONFIG_B=n\nCONFIG_HZ=250");

    Kernel kernel = over(jar("p", PLUGIN)).set("CONFIG_B", "M").config(first, second).build();

    assertThat(kernel.boot().results().get(0).skipReason()).contains("CONFIG_A is off");
    assertThat(logged).isEmpty();
    assertThat(kernel.config().isEnabled("CONFIG_B")).isTrue();
    assertThat(kernel.config().isEnabled("CONFIG_UNSET")).isFalse();
    assertThat(kernel.config().get("CONFIG_NAME")).contains("a \"b\"");
    assertThat(kernel.config().get("CONFIG_UNSET")).isEmpty();
    assertThatThrownBy(() -> kernel.config().isEnabled("CONFIG_HZ"))
        .hasMessageContaining(second + ":3: CONFIG_HZ")
        .hasMessageNotContaining("=250");
  }

  @Test
  void aConditionOnAnyOtherValueIsALinkErrorThatNamesItsPlace() {
    assertThatThrownBy(over(jar("p", PLUGIN)).set("CONFIG_A", "mysql").build()::boot)
        .isInstanceOf(LinkException.class)
        .hasMessageContainingAll("p.A", "CONFIG_A", "Kernel.Builder.set")
        .hasMessageNotContaining("mysql");
  }

  @Test
  void aFaultyLineOrAWordThatCountsByItsFirstLetterIsWarnedAboutAndStopsNothing()
      throws IOException {
    Path config =
        Files.writeString(folder.resolve("config"), "CONFIG_A=manual\nCONFIG_DB=nginx\nstray");
    Kernel kernel = over(jar("p", PLUGIN)).config(config).build();

    assertThat(outcomes(kernel.boot())).containsExactly("p.A OK");
    assertThat(kernel.config().get("CONFIG_DB")).contains("nginx");
    assertThat(logged)
        .satisfiesExactly(
            first -> assertThat(first).contains("config:3: no '='"),
            second ->
                assertThat(second)
                    .contains("config:1: CONFIG_A counts as on")
                    .doesNotContain("manual"));
    assertThat(kernel.config().isEnabled("CONFIG_DB")).isFalse();
    assertThat(logged).last().asString().contains("config:2: CONFIG_DB counts as off");
  }

  @Test
  void aMisspeltNameOrValueIsWarnedAboutWithTheRightOneAndItsPlace() throws IOException {
    Path jar =
        jar(
            "p",
            """
            class A {
              @InitCall @IfConfig("CONFIG_AUDIT=syslog") static void syslog() {}
              @InitCall @IfConfig("CONFIG_AUDIT=file") static void file() {}
              @InitCall @IfConfig("!CONFIG_STORE=h2") static void store() {}
              @InitCall @IfConfig("CONFIG_BACKUP") static void backup() {}
            }""");
    for (String right : List.of("file", "n", "OFF", "")) {
      over(jar)
          .set("CONFIG_AUDIT", right)
          .set("CONFIG_STORE", "x")
          .set("CONFIG_BASE", "1")
          .build()
          .boot();
    }
    assertThat(logged).isEmpty();

    Path file = Files.writeString(folder.resolve("site"), "CONFIG_BACKUP=n\nCONFIG_AUDIT=sylsog");
    over(jar).config(file).set("CONFIG_BAKCUP", "y").strict().build().boot();

    assertThat(logged)
        .satisfiesExactly(
            value ->
                assertThat(value)
                    .contains("site:2", "CONFIG_AUDIT", "file, syslog")
                    .doesNotContain("sylsog"),
            name -> assertThat(name).contains("CONFIG_BAKCUP", "\"CONFIG_BACKUP\""));
  }

  @Test
  void aMisspeltIncludeExcludeOrRankIsGivenTheNearestName() {
    Path jar = jar("p", "@InitCall class Backup { void init() {} }");

    over(jar)
        .include("p", "p.Bakcup")
        .exclude("p.Backups")
        .linkOrder("p.Bacup", "absent.plugin")
        .build()
        .boot();

    assertThat(logged).hasSize(3).allMatch(line -> line.endsWith("is \"p.Backup\""));
  }

  @Test
  void aSwitchedOffExportSaysWhereItsSymbolWasSetButNotTheValue() {
    Path jar =
        jar(
            "p",
            """
            class A {
              @InitCall @ExportSymbol @IfConfig("CONFIG_DB=h2") static String db() { return ""; }
              @InitCall static void use(@Symbol String db) {}
            }""");

    assertThat(over(jar).set("CONFIG_DB", "hunter2").build().check())
        .extracting(Problem::message)
        .anyMatch(message -> message.contains("CONFIG_DB is set by Kernel.Builder.set"))
        .noneMatch(message -> message.contains("hunter2"));
  }

  @Test
  void aPluginFolderIsReportedOnlyIfItHasJarsAndNoneAddsATable() throws IOException {
    Path library = jar("library", "class Library {}");
    Path bare = Files.createDirectory(folder.resolve("bare"));
    Path mixed = Files.createDirectory(folder.resolve("mixed"));
    Files.copy(library, bare.resolve("p.jar"));
    Files.copy(library, mixed.resolve("library.jar"));
    Files.copy(jar("p", PLUGIN), mixed.resolve("p.jar"));
    Path empty = Files.createDirectory(folder.resolve("empty"));

    try (Kernel kernel =
        over().plugins(bare).plugins(mixed.resolve("../mixed")).plugins(empty).build()) {
      kernel.boot();
    }

    assertThat(logged)
        .filteredOn(line -> line.startsWith("[InitCallPluginsWithoutTable]"))
        .singleElement()
        .asString()
        .contains(bare.toString());
  }

  @Test
  void switchingOnWhatTheBuildLeftOutIsWarnedAbout() throws IOException {
    Path config = Files.writeString(folder.resolve("config"), "CONFIG_A=n");
    Path jar = source("p", "p", PLUGIN).options("-Ainitcall.config=" + config).jar();

    assertThat(outcomes(over(jar).build().boot())).containsExactly("p.A SKIPPED");
    assertThat(logged).isEmpty();
    assertThat(outcomes(over(jar).set("CONFIG_A", "y").build().boot()))
        .containsExactly("p.A SKIPPED");
    assertThat(logged)
        .singleElement()
        .asString()
        .contains("p.A", "left out at build time", "CONFIG_A");
  }

  @Test
  void everyHandlerGetsItsValueEarlyOnesFirstAndAllBeforeAnyInitcall() {
    Path jar =
        jar(
            "p",
            """
            class A {
              @InitCall(level = InitLevel.EARLY) static void start() { say("start"); }
              @BootParam("log_level") static void level(int n) { say("level " + n); }
              @BootParam("log-level") static void text(String s) { say("text " + s); }
              @BootParam(value = "quiet", early = true) static void quiet(boolean b) { say("quiet " + b); }
              @BootParam("size") static void size(long n) { say("size " + n); }
              @BootParam("off") @IfConfig("CONFIG_OFF") static void off(String s) {}
            }""");

    BootReport report =
        over(jar)
            .commandLine("log-level=0x10 other=\"a b\"")
            .build()
            .boot("size=4294967296", "quiet", "-quiet", "off", "x=\"y\"", "--", "quiet=n");

    assertThat(said)
        .containsExactly("quiet true", "level 16", "text 0x10", "size 4294967296", "start");
    assertThat(report.unknownArguments())
        .containsExactly("other=a b", "-quiet", "off", "x=\"y\"", "--", "quiet=n");
  }

  @Test
  void aBadValueStopsTheBootUnlessItKeepsGoingAndIsNamedWithoutItsValue() {
    Kernel.Builder builder =
        over(
            jar(
                "p",
                """
            class A {
              @InitCall static void start() { say("start"); }
              @BootParam("n") static int n(int n) { say(10 / n); return n < 0 ? Errno.EINVAL : 0; }
            }"""));

    assertThatThrownBy(() -> builder.build().boot("n=many")).isInstanceOf(BootException.class);
    assertThat(said).isEmpty();

    BootReport report =
        builder.keepGoing().build().boot("n=many", "n=0", "n=-1", "initcall_debug=2", "n=5");

    assertThat(outcomes(report))
        .containsExactly(
            "initcall_debug FAILED", "n FAILED", "n FAILED", "n FAILED", "p.A.start OK");
    assertThat(said).containsExactly("-10", "2", "start");
    assertThat(logged)
        .anyMatch(line -> line.contains("p.A.n") && line.contains("not a number"))
        .noneMatch(line -> line.contains("many"));
  }
}
