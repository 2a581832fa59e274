package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What {@code link} checks is what {@code run} starts. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs the sh script")
class LinkInputsTest extends LinkBench {
  @Test
  void foldersOfOneNameAreNotTakenForVersionsOfOnePlugin() {
    for (String name : new String[] {"One", "Two"}) {
      Project part =
          new Project(folder.resolve(name))
              .add("part.Shared", "@InitCall class Shared { void init() {} }")
              .add("part." + name, says(name, name));
      part.compile().succeeded();
      classPath += File.pathSeparator + part.classes();
    }
    link().succeeded();

    assertThat(run("").succeeded().lines()).containsExactly("One", "Two", "usb", "[]");
  }

  @Test
  void aClassPathThatCouldNotStartIsRefused() {
    new Project(folder.resolve("lib/raw"))
        .add("raw.Raw", says("Raw", "raw"))
        .withoutProcessor()
        .jar();
    String plain = classPath;

    assertThat(link("--scan", "raw").err())
        .contains("[InitCallMissingArtifact]", "dev.initcall:initcall-scan:");
    classPath = plain.replace(Product.annotations() + File.pathSeparator, "");
    assertThat(link().err()).contains("[InitCallCoreNotOnClassPath]");
    assertThat(output).doesNotExist();

    classPath = plain + File.pathSeparator + Product.searchPath(Product.runtime());
    link("--scan", "raw").succeeded();
    assertThat(run("").succeeded().lines()).containsExactly("raw", "usb", "[]");
  }

  @Test
  void aModuleThatTheApplicationCouldNotLoadGetsAWarning() {
    Path module = new Project(folder.resolve("late")).add("late.Late", says("Late", "late")).jar();

    assertThat(link("--module", module).succeeded().err())
        .contains("[InitCallMissingArtifact]", "dev.initcall:initcall-modules:");
  }

  @Test
  void ofTwoVersionsWithOneFileNameOnlyTheFirstRuns() throws IOException {
    Path old =
        new Project(folder.resolve("old/usb"))
            .add("usb.Usb", says("Usb", "old"))
            .add("usb.Dropped", says("Dropped", "dropped"))
            .jar();
    Path namesake =
        new Project(folder.resolve("other/usb")).add("other.Other", "class Other {}").jar();
    classPath = namesake + File.pathSeparator + classPath + File.pathSeparator + old;

    assertThat(link().succeeded().err()).contains(old.toString());
    Result linked = run("").succeeded();
    assertThat(linked.lines()).containsExactly("usb", "[]");
    assertThat(linked.err()).contains("[InitCallTwoVersions]");

    Files.delete(output.resolve("initcall.tables"));
    link().succeeded();
    assertThat(run("-XX:+UseZGC").succeeded().lines()).containsExactly("usb", "[]");
  }

  @Test
  void theJarsOfAWildcardKeepTheOrderThatJavaGivesThem() throws IOException {
    Path contents = Files.createDirectory(folder.resolve("contents"));
    for (String name : List.of("m.jar", "z.jar", "B.JAR", "c.jar", "y.Jar", "a.jar", "x.jar")) {
      Files.writeString(contents.resolve("who.txt"), name);
      Project.pack(contents, folder.resolve("lib").resolve(name));
    }
    new Project(folder.resolve("app"))
        .add(
            "app.Ma$in",
            """
            public class Ma$in {
              public static void main(String[] args) throws Exception {
                for (var url : Collections.list(ClassLoader.getSystemResources("who.txt")))
                  System.out.println(new String(url.openStream().readAllBytes()));
              }
            }""")
        .compile()
        .succeeded();
    link().succeeded();

    Result plain = Jvm.java(List.of("-cp", classPath, "app.Ma$in")).succeeded();
    assertThat(run("").lines()).hasSize(6).isEqualTo(plain.lines());
  }

  @Test
  void aManifestDoesNotLeadTheStartToAJarOutsideTheFolder() throws IOException {
    Path outside = folder.resolve("outside/hub.jar");
    for (String url : List.of(outside.toUri().toString(), "../../outside/hub.jar")) {
      Path hub = hub("linked hub");
      namer(url);
      link().succeeded();
      assertThat(hub("later hub")).isEqualTo(hub).isEqualTo(outside);

      assertThat(run("")).isEqualTo(new Result(0, "linked hub\nusb\n[]\n", ""));
    }
  }

  @Test
  void aJarThatAManifestNamesRunsWithAWarningIfItIsAddedLater() throws IOException {
    Path namer = namer("hub.jar");
    link().succeeded();
    assertThat(output.resolve("lib/namer.jar")).hasSameBinaryContentAs(namer);
    Files.copy(hub("hub"), output.resolve("lib/hub.jar"));

    Result result = run("").succeeded();
    assertThat(result.lines()).containsExactly("hub", "usb", "[]");
    assertThat(result.err()).contains("[InitCallAddedSinceLink]");
  }

  @Test
  void aPlaceThatAManifestNamesIsSearchedThoughItWasAbsentWhenLinking() throws IOException {
    namer(folder.resolve("outside/hub.jar").toUri().toString());
    assertThat(link().succeeded().err()).contains("[InitCallOpenClassPath]", "outside/hub.jar");
    hub("hub");

    assertThat(run("")).isEqualTo(new Result(0, "hub\nusb\n[]\n", ""));
  }

  @Test
  void aSignedJarIsRefusedOnlyIfItsManifestLeadsOutOfTheFolder() throws IOException {
    hub("linked hub");
    String store = "-keystore " + folder.resolve("keys") + " -storepass secret";
    jdkTool("keytool", "-genkeypair -keyalg EC -alias test -dname CN=test " + store);
    jdkTool("jarsigner", store + " " + namer("usb.jar ../deep/absent.jar") + " test");
    link().succeeded();
    assertThat(run("")).isEqualTo(new Result(0, "usb\n[]\n", ""));

    String namer = namer("../../outside/hub.jar").toString();
    jdkTool("jarsigner", store + " " + namer + " test");
    assertThat(link().err()).contains("[InitCallSignedClassPath]", namer, "outside/hub.jar");
    assertThat(run("")).isEqualTo(new Result(0, "usb\n[]\n", ""));
  }

  @Test
  void theCheckSeesThePropertiesAmongTheJvmOptions() {
    project(
            "needy",
            "class Api { @InitCall @IfConfig(\"CONFIG_NEEDY\") static void start(@Symbol(\"absent\") String value) {} }")
        .jar();

    Result switchedOn = link("--jvm-option=-Dinitcall.set=CONFIG_NEEDY=y");
    assertThat(switchedOn.exitCode()).isEqualTo(1);
    assertThat(switchedOn.err()).contains("[InitCallUnknownSymbol]");
    assertThat(link("--jvm-option=-Dinitcall.stopTimeout=soon").err()).contains("soon");
    assertThat(output).doesNotExist();

    Result linked =
        link(
            "--jvm-option=-Dinitcall.set=CONFIG_NEEDY=y",
            "--jvm-option=-Dinitcall.exclude=needy",
            "--jvm-option=-Dinitcall.config=" + folder.resolve("site.config"));
    assertThat(linked.succeeded().err()).contains("[InitCallOptionNotChecked]", "site.config");
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aConfigFromAPipeIsStored() throws IOException {
    Path pipe = folder.resolve("pipe");
    Jvm.execute(new ProcessBuilder("mkfifo", pipe.toString())).succeeded();
    Process writer =
        new ProcessBuilder("sh", "-c", "echo CONFIG_EXTRA=y > \"$0\"", pipe.toString()).start();
    try {
      link("--config", pipe).succeeded();
    } finally {
      writer.destroy();
    }

    assertThat(run("").succeeded().lines()).contains("extra");
  }

  @Test
  void theCopyOfAConfigIsNoMoreReadableThanAnyOfItsOriginals() throws IOException {
    Path open = file("open.config", "CONFIG_EXTRA=n\n");
    Path secret = file("secret.config", "CONFIG_EXTRA=y\n");
    Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rw-r--r--"));
    link("--config", open).succeeded();
    assertThat(modeOf("initcall.config")).isEqualTo(modeOf("launcher.jar"));

    // The copy may belong to another group, so a group's permission is not passed on.
    for (String mode : List.of("rw-------", "rw-r-----")) {
      Files.setPosixFilePermissions(secret, PosixFilePermissions.fromString(mode));
      link("--config", open, "--config", secret, "--config", open).succeeded();
      assertThat(modeOf("initcall.config")).isEqualTo("rw-------");
    }
    link("--config", secret).succeeded();
    assertThat(run("").succeeded().lines()).contains("extra");
  }

  @Test
  void aClassFolderInsideTheOutputIsPackedWholeAndTheOutputItselfIsRefused() {
    link().succeeded();
    Project hub = new Project(output.resolve("mine")).add("hub.Hub", says("Hub", "hub"));
    hub.compile().succeeded();
    link("-cp", hub.classes()).succeeded();
    assertThat(run("")).isEqualTo(new Result(0, "hub\nusb\n[]\n", ""));

    assertThat(link("-cp", output).err()).contains("[InitCallOutputIsInput]");
  }

  private String modeOf(String name) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(output.resolve(name)));
  }

  private Path hub(String text) {
    return new Project(folder.resolve("outside/hub")).add("hub.Hub", says("Hub", text)).jar();
  }

  /** Puts a jar on the class path whose manifest names another. */
  private Path namer(String url) throws IOException {
    Path manifest = Files.writeString(folder.resolve("manifest"), "Class-Path: " + url + "\n");
    Path contents = Files.createDirectories(folder.resolve("namer/deep/contents"));
    Path jar = contents.resolveSibling("namer.jar");
    classPath += File.pathSeparator + jar;
    return Project.pack(contents, jar, "--manifest", manifest.toString());
  }

  private static void jdkTool(String name, String words) {
    ProcessBuilder tool = new ProcessBuilder(Jvm.tool(name));
    tool.command().addAll(List.of(words.split(" ")));
    Jvm.execute(tool).succeeded();
  }

  private static String says(String name, String text) {
    return "@InitCall class %s { void init() { System.out.println(\"%s\"); } }"
        .formatted(name, text);
  }
}
