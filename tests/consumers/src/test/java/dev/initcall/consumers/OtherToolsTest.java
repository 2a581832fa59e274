package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The processor and its tables beside AspectJ, Lombok, JaCoCo, jdeps and javadoc. */
@Tag(BuildTool.EXTRA_TOOLS)
class OtherToolsTest {
  private static final String USB =
      "@lombok.Getter %s class Usb %s { int ports; void init() { System.out.println(\"usb\"); } }";

  private static Path tools;
  @TempDir Path folder;
  private Project project;

  @BeforeAll
  static void fetchTools(@TempDir Path shared) throws IOException {
    BuildTool.MAVEN
        .run(Release.checkOut("tools", shared), "dependency:copy-dependencies")
        .succeeded();
    tools = shared.resolve("target/dependency");
  }

  @BeforeEach
  void writeProject() throws IOException {
    project =
        new Project(folder.resolve("app"))
            .add(
                "app.Main",
                """
                public class Main {
                  @java.lang.annotation.Inherited @InitCall @interface Driver {}
                  @Driver interface Port {}
                  @Section(type = Runnable.class) static void job() { System.out.println("job"); }
                  public static void main(String[] args) {
                    Registry.runAll();
                    Registry.section(Runnable.class).forEach(Runnable::run);
                  }
                }""");
    Files.createDirectories(project.classes());
    Files.createDirectories(project.generated());
  }

  @Test
  void ajcWritesTheTablesAndReportsWhatOnlyTheLastRoundShows() {
    ajc().succeeded();
    assertThat(run()).containsExactly("job");

    project.add(
        "app.Loop", "class Loop { @InitCall(after = \"app.Loop.go\") static void go() {} }");
    Result refused = ajc();
    assertThat(refused.out() + refused.err()).contains("[InitCallCycle]");
  }

  @Test
  void aClassWithOnlyLomboksAnnotationsLosesAndGainsItsEntry() {
    project.add("app.Usb", USB.formatted("@InitCall", ""));
    compileAfterLombok("Main", "Usb");
    assertThat(run()).containsExactly("usb", "job");

    project.add("app.Usb", USB.formatted("", ""));
    compileAfterLombok("Usb");
    assertThat(run()).containsExactly("job");

    project.add("app.Usb", USB.formatted("", "implements Main.Port"));
    compileAfterLombok("Usb");
    assertThat(run()).containsExactly("usb", "job");
  }

  @ParameterizedTest
  @EnumSource
  void jacocoReportsOnlyTheUsersClasses(Compiler compiler) throws IOException {
    project.compiler(compiler).compile().succeeded();
    Path report = folder.resolve("report.csv");

    tool(
            "java",
            "-cp",
            tools.resolve("*"),
            "org.jacoco.cli.internal.Main",
            "report",
            "--classfiles",
            project.classes(),
            "--csv",
            report)
        .succeeded();

    assertThat(report).content().contains(",Main,").doesNotContain("InitTable");
  }

  @Test
  void theModuleThatJdepsDescribesCompilesAndRuns() {
    Path jar = project.jar();
    String runtime = Product.searchPath(Product.plainRuntime());
    tool(
            "jdeps",
            "--multi-release",
            "17",
            "--module-path",
            runtime,
            "--generate-module-info",
            folder.resolve("info"),
            jar)
        .succeeded();
    Path info = Project.filesIn(folder.resolve("info")).get(0);
    tool(
            "javac",
            "-proc:none",
            "-p",
            runtime,
            "--patch-module",
            "app=" + jar,
            "-d",
            project.classes(),
            info)
        .succeeded();

    assertThat(
            tool("java", "-p", withRuntime(project.pack()), "-m", "app/app.Main")
                .succeeded()
                .lines())
        .containsExactly("job");
  }

  @Test
  void aTableInAnExportedPackageTroublesNoLint() {
    project
        .options("-p", Product.searchPath(Product.plainRuntime()), "-Xlint:exports", "-Werror")
        .write("module-info.java", "module app { requires dev.initcall.core; exports app; }");

    assertThat(project.compile().succeeded().err()).isEmpty();
  }

  @Test
  void javadocLeavesATableOut() {
    String runtime = Product.searchPath(Product.plainRuntime());
    project.compile().succeeded();
    Path pages = folder.resolve("pages");
    Path table = Project.filesIn(project.generated()).get(0);
    Path main = project.sources().resolve("app/Main.java");

    Result javadoc =
        tool("javadoc", "-quiet", "-cp", runtime, "-d", pages, table, main).succeeded();

    assertThat(javadoc.err()).doesNotContain("InitTable");
    assertThat(Project.namesIn(pages)).noneMatch(page -> page.toString().contains("InitTable"));
  }

  private Result ajc() {
    Path ajc = tools.resolve("aspectjtools.jar");
    return tool(
        "java",
        "-cp",
        ajc,
        "org.aspectj.tools.ajc.Main",
        "-17",
        "-cp",
        withRuntime(ajc),
        "-processorpath",
        Product.processor().get(0),
        "-d",
        project.classes(),
        "-s",
        project.generated(),
        "-sourceroots",
        project.sources());
  }

  private void compileAfterLombok(String... classes) {
    Path lombok = tools.resolve("lombok.jar");
    List<Object> arguments =
        new ArrayList<>(
            List.of(
                "-cp",
                withRuntime(project.classes(), lombok),
                "-processorpath",
                Product.searchPath(List.of(lombok, Product.processor().get(0))),
                "-d",
                project.classes(),
                "-s",
                project.generated()));
    Stream.of(classes)
        .forEach(name -> arguments.add(project.sources().resolve("app/" + name + ".java")));
    tool("javac", arguments.toArray()).succeeded();
  }

  private List<String> run() {
    return Jvm.run(List.of(project.classes()), "app.Main").succeeded().lines();
  }

  private static String withRuntime(Path... paths) {
    return Product.searchPath(
        Stream.concat(Stream.of(paths), Product.plainRuntime().stream()).toList());
  }

  private Result tool(String name, Object... arguments) {
    ProcessBuilder process = new ProcessBuilder(Jvm.tool(name)).directory(folder.toFile());
    Stream.of(arguments).forEach(each -> process.command().add(each.toString()));
    return Jvm.execute(process);
  }
}
