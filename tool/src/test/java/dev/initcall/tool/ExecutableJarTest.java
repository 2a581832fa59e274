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
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The headers that {@code java -jar} applies hold in the linked folder too. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs the sh script")
class ExecutableJarTest extends LinkBench {
  private static final String OPENING =
      """
      Add-Opens: java.base/java.lang
      Add-Exports: java.base/sun.nio.ch
      Enable-Native-Access: ALL-UNNAMED
      """;

  @Test
  void packagesAreOpenAsUnderJavaJarAndTheArchiveIsKept() throws IOException {
    Path jar = executable("Main-Class: app.Ma$in\nSplashScreen-Image: logo.png\n" + OPENING);
    assertThat(link().succeeded().err()).isEmpty();

    String plain = Jvm.java(List.of("-jar", jar.toString(), "@a b")).succeeded().out();
    assertThat(plain).isEqualTo("true true [@a b]\n");
    assertThat(run("", "@a b")).isEqualTo(new Result(0, plain, ""));
    assertThat(run("-Xlog:class+load").out()).contains("app.Ma$in source: shared");
    try (JarFile launcher = new JarFile(output.resolve("launcher.jar").toFile())) {
      assertThat(launcher.getInputStream(launcher.getEntry("logo.png"))).hasContent("picture");
    }
  }

  @Test
  void theHeadersOfAJarThatNamesTheMainClassAsItsStartClassHold() throws IOException {
    executable("Main-Class: boot.Launcher\nStart-Class: app.Ma$in\n" + OPENING);
    link().succeeded();

    assertThat(run("")).isEqualTo(new Result(0, "true true []\n", ""));
  }

  @Test
  void theHeadersOfAnotherProgramOpenNothing() throws IOException {
    executable("Main-Class: app.Other\n" + OPENING);
    link().succeeded();

    assertThat(run("")).isEqualTo(new Result(0, "false false []\n", ""));
  }

  @Test
  void aLauncherAgentStartsAndLinkNamesWhatThatCosts() throws IOException {
    executable("Main-Class: app.Ma$in\nLauncher-Agent-Class: app.Ma$in\nBoot-Class-Path: b.jar\n");

    assertThat(link().succeeded().err())
        .contains("[InitCallArchiveRuledOut] Launcher-Agent-Class", "[InitCallBootClassPath]");
    assertThat(run("").succeeded().lines()).containsExactly("agent", "false false []");
  }

  private Path executable(String headers) throws IOException {
    Project app =
        new Project(folder.resolve("executable"))
            .add(
                "app.Ma$in",
                """
                public class Ma$in {
                  @InitCall static void start() {}
                  public static void agentmain(String options) { System.out.println("agent"); }
                  public static void main(String[] args) {
                    Module base = Object.class.getModule(), own = Ma$in.class.getModule();
                    System.out.println(base.isOpen("java.lang", own) + " " + base.isExported("sun.nio.ch", own) + " " + List.of(args));
                  }
                }""");
    app.compile().succeeded();
    Files.writeString(app.classes().resolve("logo.png"), "picture");
    String manifest = file("manifest", headers).toString();
    Path jar = Project.pack(app.classes(), folder.resolve("app.jar"), "--manifest", manifest);
    classPath = Product.searchPath(Product.plainRuntime()) + File.pathSeparator + jar;
    return jar;
  }
}
