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
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs the sh script")
class LinkTest extends LinkBench {
  @Test
  void theResultRunsFromItsArchiveAndStaysConfigurableWhereverItIs() throws IOException {
    Result linked = link().succeeded();

    assertThat(linked.out()).contains("[1/3]", "[3/3]");
    assertThat(linked.err()).isEmpty();
    assertThat(trace).doesNotExist();
    assertThat(output.resolve("run.cmd")).content().contains("\"app.Ma$in\" %*\r\n");
    assertThat(run("", "two words", "*")).isEqualTo(new Result(0, "usb\n[two words, *]\n", ""));
    assertThat(run("-Xlog:class+load").out())
        .contains(
            "usb.Usb source: shared objects file",
            "dev.initcall.Kernel source: shared objects file");
    assertThat(run("-Dinitcall.config=" + file("on", "CONFIG_EXTRA=y")).lines()).contains("extra");

    Path copy = folder.resolve("copy");
    Jvm.execute(new ProcessBuilder("cp", "-R", output.toString(), copy.toString())).succeeded();
    Files.move(output, folder.resolve("moved"));
    for (String place : List.of("copy", "moved")) {
      output = folder.resolve(place);
      assertThat(run("").succeeded().lines()).containsExactly("usb", "[]");
    }
    // As another JDK sees it.
    for (Path file : Project.filesIn(output)) {
      if (file.getFileName().toString().matches("classes.(jsa|aot)")) {
        Files.delete(file);
        Files.write(file, new byte[4096]);
      }
    }
    assertThat(run("").succeeded().lines()).containsExactly("usb", "[]");
  }

  @Test
  void aChangedOrAddedJarIsNoticedAndLinkingAgainKeepsTheUsersFiles() throws IOException {
    link("--config", file("on", "CONFIG_EXTRA=y")).succeeded();
    Path added = Files.copy(folder.resolve("lib/usb.jar"), output.resolve("lib/added.jar"));
    assertThat(run("").err()).contains("added.jar was added after linking");

    usb("Usb", "new usb");
    Files.copy(
        usb("Hub", "hub"), output.resolve("lib/usb.jar"), StandardCopyOption.REPLACE_EXISTING);
    Result changed = run("");
    assertThat(changed.lines()).containsExactly("hub", "new usb", "extra", "[]");
    assertThat(changed.err()).contains("usb.jar has changed since linking");

    Files.delete(added);
    Files.writeString(output.resolve("notes.txt"), "mine");
    classPath = output.resolve("lib") + "/*";
    link().succeeded();
    assertThat(run("")).isEqualTo(new Result(0, "hub\nnew usb\n[]\n", ""));
    assertThat(output.resolve("notes.txt")).hasContent("mine");
    assertThat(output.resolve("initcall.config")).doesNotExist();
  }

  @Test
  void theArchiveHoldsAllOfCoreThatABootNeedsAndSurvivesAClassThatCannotLoad() throws IOException {
    Project app =
        new Project(folder.resolve("bare"))
            .add(
                "bare.Main",
                """
                public class Main {
                  public static void main(String[] args) {
                    Registry.runAll().throwIfFailed();
                    if (args.length > 0) Orphan.use();
                  }
                  @InitCall static class Plugin implements AutoCloseable { void init() {} public void close() {} }
                }
                class Orphan extends Absent { static void use() {} }
                class Absent {}""");
    app.compile().succeeded();
    Files.delete(app.classes().resolve("bare/Absent.class"));
    classPath = app.classes() + File.pathSeparator + Product.searchPath(Product.plainRuntime());

    assertThat(
            tool("link", "-cp", classPath, "--main", "bare.Main", "-o", output).succeeded().err())
        .isEmpty();

    assertThat(run("-Xlog:class+load").succeeded().lines())
        .filteredOn(line -> line.contains(" dev.initcall.") || line.contains(" bare."))
        .anyMatch(line -> line.contains("bare.Main$Plugin"))
        .allMatch(line -> line.contains("source: shared objects file"));
  }

  @Test
  void theArchiveHoldsCoreAndTheExtensionThatTheApplicationUses() {
    Project app =
        new Project(folder.resolve("host"))
            .add(
                "host.Main",
                """
                public class Main {
                  @InitCall static void start(Kernel kernel) {}
                  public static void main(String[] args) {
                    Registry.runAll();
                    Registry.section(Runnable.class).forEach(Runnable::run);
                    Registry.kernel().modules();
                  }
                }""");
    classPath = app.jar() + File.pathSeparator + Product.searchPath(Product.runtime());
    tool("link", "-cp", classPath, "--main", "host.Main", "-o", output).succeeded();

    assertThat(run("-Xlog:class+load").succeeded().lines())
        .filteredOn(line -> line.contains(" dev.initcall.") && !line.contains("$$Lambda"))
        .anyMatch(line -> line.contains(".internal.module."))
        .allMatch(line -> line.contains("source: shared objects file"));
  }

  @Test
  void aPathWithASpaceWorksAndAnArchiveThatIsOfNoUseIsOwnedUpTo() {
    output = folder.resolve("two words");

    boolean warned = link().succeeded().err().contains("starts slower");

    assertThat(run("").succeeded().lines()).containsExactly("usb", "[]");
    assertThat(run("-Xlog:class+load").out().contains("usb.Usb source: shared"))
        .isNotEqualTo(warned);
  }

  @Test
  void aFolderOfTheUsersIsLeftAlone() throws IOException {
    Path own = Files.writeString(Files.createDirectory(output).resolve("run"), "mine");

    assertThat(link().exitCode()).isEqualTo(2);
    assertThat(Project.filesIn(output)).containsExactly(own);
    assertThat(own).hasContent("mine");
  }

  @Test
  void nothingIsWrittenIfTheCheckFailsOrTheMainClassIsWrong() {
    for (String wrong : List.of("app.Absent", "usb.Usb")) {
      assertThat(tool("link", "-cp", classPath, "--main", wrong, "-o", output).err())
          .contains("the main class " + wrong);
    }
    project("bad", "@InitCall class B { void init() {} }").withoutProcessor().jar();

    assertThat(link().exitCode()).isEqualTo(1);
    assertThat(output).doesNotExist();
  }

  @Test
  void theEntriesOfAnAgentRunThoughItWasNotLinked() throws IOException {
    Project agent =
        new Project(folder.resolve("agent"))
            .add(
                "agent.Agent",
                """
      public class Agent {
        public static void premain(String options) {}
        @InitCall static void start() { System.out.println("agent"); }
      }""");
    agent.compile().succeeded();
    Path jar =
        Project.pack(
            agent.classes(),
            folder.resolve("agent.jar"),
            "--manifest",
            file("manifest", "Premain-Class: agent.Agent\n").toString());
    link().succeeded();

    assertThat(run("-javaagent:" + jar).succeeded().lines()).containsExactly("agent", "usb", "[]");
  }

  @Test
  void theUsersOwnClassSharingOptionsReplaceTheArchive() {
    link().succeeded();

    for (String option :
        List.of(
            "-Xshare:off",
            "-XX:DumpLoadedClassList=" + folder.resolve("classes.lst"),
            "-XX:SharedArchiveFile="
                + System.getProperty("java.home")
                + "/lib/server/classes.jsa")) {
      assertThat(run(option).succeeded().lines()).containsExactly("usb", "[]");
    }
  }
}
