package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs the sh script")
@Timeout(120)
class RelinkTest extends LinkBench {
  @Test
  void aRunningApplicationKeepsItsFilesUntilItHasEnded() throws Exception {
    Path waiter = waiter("old");
    link().succeeded();
    ProcessBuilder relative =
        script("-Dpadding=" + "x".repeat(5000), "wait").directory(output.toFile());
    relative.command().set(0, "./run");
    Process running = relative.start();
    try (BufferedReader said = running.inputReader()) {
      assertThat(said.readLine()).isEqualTo("waiting");

      Files.delete(waiter);
      waiter("new");
      assertThat(link().succeeded().err()).contains("[InitCallFolderInUse]");
      assertThat(run("-Xlog:class+load", "go").succeeded().out())
          .contains("\nnew\n", "usb.Usb source: shared");
      running.getOutputStream().close();
      assertThat(said.readLine()).isEqualTo("old");
      assertThat(running.waitFor()).isZero();
    } finally {
      running.destroyForcibly();
    }

    assertThat(link().succeeded().err()).isEmpty();
    assertThat(output.resolve("lib/usb.jar")).exists();
    assertThat(output).isDirectoryNotContaining("glob:**/link-*");
  }

  @Test
  void aLinkThatIsKilledAtAnyStepLeavesAFolderThatRunsAndLinksAgain() throws Exception {
    link().succeeded();
    usb("Usb", "new usb");
    Path launcher = output.resolve("launcher.jar");

    long linked = launcher.toFile().lastModified();

    killLinkWhen(() -> Files.exists(output.resolve("link-1/launcher.jar")));
    // The launcher is gone only for a moment, and is then a newer file.
    killLinkWhen(() -> launcher.toFile().lastModified() != linked);
    killLinkWhen(
        () ->
            Files.exists(output.resolve("initcall.tables"))
                && Files.exists(output.resolve("link-3")));

    link().succeeded();
    assertThat(run("")).isEqualTo(new Result(0, "new usb\n[]\n", ""));
    assertThat(Project.filesIn(output)).filteredOn(file -> file.endsWith("usb.jar")).hasSize(1);
  }

  @Test
  void whatTheUserPutWhereLinkWantsToWriteIsNamedAndKept() throws IOException {
    link().succeeded();
    Path config = Files.writeString(output.resolve("initcall.config"), "mine");
    Path inTheWay = Files.createDirectories(output.resolve("lib/hub.jar/unpacked"));
    Path dangling = Files.createSymbolicLink(output.resolve("initcall.order"), Path.of("../none"));
    project("hub", "@InitCall class Hub { void init() {} }").jar();

    Result refused =
        link("--config", file("on", "CONFIG_EXTRA=y"), "--order", file("order", "usb"));

    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err())
        .contains("[InitCallUsersFile]", "initcall.config", "hub.jar", "initcall.order");
    assertThat(config).hasContent("mine");
    assertThat(inTheWay).isDirectory();
    assertThat(dangling).isSymbolicLink();
    assertThat(run("").succeeded().lines()).containsExactly("usb", "[]");
  }

  @Test
  void twoLinksNeverWriteOneFolder() throws IOException {
    link().succeeded();

    try (FileChannel other =
        FileChannel.open(output.resolve(".initcall-lock"), StandardOpenOption.WRITE)) {
      other.lock();
      assertThat(link().err()).contains("[InitCallFolderBusy]");
    }
  }

  /** Replaces the main class with one that reads a resource of another jar only when told to. */
  private Path waiter(String version) throws IOException {
    Project text = new Project(folder.resolve("lib/text")).add("text.Text", "class Text {}");
    text.compile().succeeded();
    Files.writeString(text.classes().resolve("version.txt"), version);
    new Project(folder.resolve("app"))
        .add(
            "app.Ma$in",
"""
public class Ma$in {
  public static void main(String[] args) throws Exception {
    System.out.println("waiting");
    if (args[0].equals("wait")) System.in.read();
    System.out.println(new String(ClassLoader.getSystemResource("version.txt").openStream().readAllBytes()));
    Registry.runAll();
  }
}""")
        .compile()
        .succeeded();
    return text.pack();
  }

  private void killLinkWhen(BooleanSupplier moment) throws Exception {
    ProcessBuilder java =
        new ProcessBuilder(
            Jvm.tool("java"),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "link",
            "-cp",
            classPath,
            "--main",
            "app.Ma$in",
            "-o",
            output.toString());
    Process link = java.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    while (link.isAlive() && !moment.getAsBoolean()) {
      LockSupport.parkNanos(100_000);
    }
    List<ProcessHandle> children = link.descendants().toList();
    link.destroyForcibly().waitFor();
    children.forEach(ProcessHandle::destroyForcibly);
    assertThat(link.exitValue()).as("the link was killed before its end").isNotZero();

    Result result = run("").succeeded();
    assertThat(result.out()).isIn("usb\n[]\n", "new usb\n[]\n");
    assertThat(result.err()).isEmpty();
  }
}
