package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Named modules whose entries are in packages that are neither exported nor open. */
class ModulePathTest extends Workbench {
  private Path modules;
  private String modulePath;

  @BeforeEach
  void writeModules() {
    project("all")
        .write("app/module-info.java", "module app { requires dev.initcall.core; }")
        .write(
            "app/app/Main.java",
            """
            package app;
            public class Main {
              public static void main(String[] args) { dev.initcall.Registry.runAll(); }
              @dev.initcall.annotations.InitCall(level = 7) static void start() { System.out.println("app"); }
            }""")
        .write("usb/module-info.java", "module usb { requires dev.initcall.annotations; }")
        .write(
            "usb/usb/Usb.java",
            """
            package usb;
            @dev.initcall.annotations.InitCall class Usb { void init() { System.out.println("usb"); } }""");
    modules = compile("modules", "-processorpath");
    modulePath = pathWith(modules);
  }

  @Test
  void entriesRunFromTheModulePathAndAnUnresolvedPluginIsNamed() {
    Result resolved =
        Jvm.java(List.of("-p", modulePath, "--add-modules", "usb", "-m", "app/app.Main"));
    Result unresolved = Jvm.java(List.of("-p", modulePath, "-m", "app/app.Main"));

    assertThat(resolved.succeeded().lines()).containsExactly("usb", "app");
    assertThat(resolved.err()).isEmpty();
    assertThat(unresolved.lines()).containsExactly("app");
    assertThat(unresolved.err()).contains("--add-modules usb");
  }

  @Test
  void scanNeedsAModuleToOpenItsHiddenEntriesAndSaysSo() {
    String entry =
        "package %s; class A { @dev.initcall.annotations.InitCall static void start() { System.out.println(A.class); } }";
    Project scanned =
        project("scanned")
            .write(
                "module-info.java",
                "module scanned { requires dev.initcall.core; opens opened to dev.initcall.core; }")
            .write("opened/A.java", entry.formatted("opened"))
            .write("closed/A.java", entry.formatted("closed"));
    List<String> arguments =
        new ArrayList<>(
            List.of("-proc:none", "-p", modulePath, "-d", scanned.classes().toString()));
    Project.filesIn(scanned.sources()).forEach(file -> arguments.add(file.toString()));
    Compiler.JAVAC.run(arguments).succeeded();

    Result result =
        Jvm.java(
            List.of(
                "-Dinitcall.scan=opened,closed",
                "-Dinitcall.keepGoing=true",
                "-p",
                pathWith(modules, scanned.classes()),
                "--add-modules",
                "ALL-MODULE-PATH",
                "-m",
                "app/app.Main"));

    assertThat(result.lines()).containsExactly("class opened.A", "usb", "app");
    assertThat(result.err()).contains("closed.A.start", "opens closed to dev.initcall.core");
  }

  @Test
  void aPlainJarOnTheModulePathIsResolvedUnasked() {
    Path plain =
        jar("plain", "@InitCall class A { void init() { System.out.println(\"plain\"); } }");

    Result result =
        Jvm.java(List.of("-p", pathWith(modules.resolve("app"), plain), "-m", "app/app.Main"));

    assertThat(result.succeeded().lines()).containsExactly("plain", "app");
  }

  @Test
  void aPatchWithEntriesOfItsOwnDoesNotHideTheModules() {
    Project tests =
        source(
            "tests",
            "app",
            "@InitCall class Extra { void init() { System.out.println(\"test\"); } }");
    tests.compile().succeeded();

    Result result =
        Jvm.java(
            List.of(
                "-p",
                pathWith(modules.resolve("app")),
                "--patch-module",
                "app=" + tests.classes(),
                "-m",
                "app/app.Main"));

    assertThat(result.succeeded().lines()).containsExactly("test", "app");
  }

  @Test
  void entriesRunFromAJlinkImageAndAnUnresolvedPluginIsNamed() {
    String java = jlink(modulePath, "app,usb");
    Result resolved =
        Jvm.execute(new ProcessBuilder(java, "--add-modules", "usb", "-m", "app/app.Main"));
    Result unresolved = Jvm.execute(new ProcessBuilder(java, "-m", "app/app.Main"));

    assertThat(resolved.succeeded().lines()).containsExactly("usb", "app");
    assertThat(resolved.err()).isEmpty();
    assertThat(unresolved.lines()).containsExactly("app");
    assertThat(unresolved.err()).contains("--add-modules usb");
  }

  @Test
  void scanCheckAndLoadableModulesWorkOnTheModulePathAndInAnImage() {
    Project host =
        project("host")
            .write(
                "module-info.java",
                "module host { requires dev.initcall.core; opens host.scanned to dev.initcall.core; }")
            .add("host.lost.B", "class B { @InitCall static void start() {} }")
            .add(
                "host.scanned.A",
                "class A { @InitCall static void start() { System.out.println(\"scanned\"); } }")
            .add(
                "host.Main",
                """
                public class Main {
                  public static void main(String[] args) {
                    try (Kernel kernel = Kernel.builder().scan("host.scanned").build()) {
                      kernel.boot();
                      kernel.modules().load(java.nio.file.Path.of(args[0]));
                      kernel.check().forEach(each -> System.out.println(each.message()));
                    }
                  }
                }""");
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-p", modulePath, "-d", host.classes().toString()));
    Project.filesIn(host.sources()).forEach(file -> arguments.add(file.toString()));
    Compiler.JAVAC.run(arguments).succeeded();
    String late =
        jar("late", "@InitCall class C { void init() { System.out.println(\"loaded\"); } }")
            .toString();
    String path = pathWith(host.classes());
    String java = jlink(path, "host,dev.initcall.scan,dev.initcall.modules");
    // This is how Maven runs the tests of a module that requires neither optional artifact.
    String required =
        Product.searchPath(List.of(Product.annotations(), Product.core(), host.classes()));
    String optional = Product.searchPath(List.of(Product.scan(), Product.modules()));

    for (Result result :
        List.of(
            Jvm.java(List.of("-p", path, "-m", "host/host.Main", late)),
            Jvm.java(List.of("-p", required, "-cp", optional, "-m", "host/host.Main", late)),
            Jvm.execute(new ProcessBuilder(java, "-m", "host/host.Main", late)))) {
      assertThat(result.succeeded().lines())
          .satisfiesExactly(
              line -> assertThat(line).isEqualTo("scanned"),
              line -> assertThat(line).isEqualTo("loaded"),
              line -> assertThat(line).startsWith("[InitCallNotInTable] host.lost.B.start"));
      assertThat(result.err()).isEmpty();
    }
  }

  @Test
  void theProcessorModulePathGivesTheSameTables() {
    Path other = compile("other", "--processor-module-path");

    assertThat(Project.filesIn(modules)).anyMatch(file -> file.toString().endsWith(".initcall"));
    for (Path file : Project.filesIn(modules)) {
      assertThat(other.resolve(modules.relativize(file))).hasSameBinaryContentAs(file);
    }
  }

  /** Links an image, and returns the path of its {@code java}. */
  private String jlink(String path, String roots) {
    Path image = folder.resolve("image");
    Jvm.execute(
            new ProcessBuilder(
                Jvm.tool("jlink"),
                "-J-XX:TieredStopAtLevel=1",
                "-p",
                path,
                "--add-modules",
                roots,
                "--output",
                image.toString()))
        .succeeded();
    return image.resolve("bin/java").toString();
  }

  private Path compile(String output, String processorOption) {
    Path classes = folder.resolve(output);
    Compiler.JAVAC
        .run(
            List.of(
                "-Xlint:all,-processing",
                "-Werror",
                "-cp",
                folder.toString(),
                "-p",
                pathWith(),
                processorOption,
                Product.searchPath(Product.processor()),
                "--module-source-path",
                project("all").sources().toString(),
                "-m",
                "app,usb",
                "-d",
                classes.toString()))
        .succeeded();
    return classes;
  }

  private static String pathWith(Path... own) {
    return Product.searchPath(Stream.concat(Stream.of(own), Product.runtime().stream()).toList());
  }
}
