package dev.initcall.tool;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The command {@code index} must leave a folder as a clean build with the processor would. */
class IndexTest extends ToolBench {
  private static final String INDEX = "-Ainitcall.index=a.Entity";

  @Test
  void itWritesWhatTheProcessorWrites() throws IOException {
    String config = "-Ainitcall.config=" + file(".config", "CONFIG_USB=n\nCONFIG_PCI=y");
    Project processed = drivers("processed").options(config, INDEX);
    processed.compile().succeeded();
    Project plain = compiled(drivers("plain"));

    index(plain, config, INDEX).succeeded();

    assertThat(contents(plain)).isEqualTo(contents(processed)).containsKey(TableFormat.LIST_FILE);
  }

  @Test
  void aSecondRunEndsAsAFirstOneAndKeepsTheUsersProviders() throws IOException {
    Project project = compiled(drivers("edited"));
    Path services = project.classes().resolve("META-INF/services/java.lang.Runnable");
    Files.createDirectories(services.getParent());
    Files.writeString(services, "users.Own\n");
    Map<String, String> withoutTables = contents(project);
    index(project).succeeded();
    Map<String, String> first = contents(project);
    assertThat(services).content().contains("users.Own", "b.Sweep");

    index(project).succeeded();
    assertThat(contents(project)).isEqualTo(first);

    for (String path : withoutTables.keySet()) {
      if (path.endsWith(".class")) {
        Files.delete(project.classes().resolve(path));
      }
    }
    index(project).succeeded();
    assertThat(contents(project))
        .isEqualTo(Map.of("META-INF/services/java.lang.Runnable", "users.Own\n"));
  }

  @Test
  void tablesThatNoListNamesAreRemoved() throws IOException {
    Project project = compiled(drivers("edited"));
    index(project).succeeded();
    Files.delete(project.classes().resolve(TableFormat.LIST_FILE));
    String late = "class Late { @InitCall static void start() {} }";
    Project clean = drivers("clean").add("b.Late", late);
    clean.compile().succeeded();

    index(compiled(project.add("b.Late", late))).succeeded();

    assertThat(contents(project)).isEqualTo(contents(clean));
  }

  @Test
  void besideJavacsTablesItKeepsTheirClassListsAndAsksForTheirConfiguration() throws IOException {
    String config = "-Ainitcall.config=" + file(".config", "CONFIG_USB=n\nCONFIG_PCI=y");
    String other = "@a.Entity class Other { @InitCall static void start() {} }";
    Project clean = drivers("clean").add("c.Other", other).options(config, INDEX);
    clean.compile().succeeded();
    Project mixed = drivers("mixed").options(config, INDEX);
    mixed.compile().succeeded();
    mixed.withoutProcessor().add("c.Other", other).compile("c.Other").succeeded();
    Map<String, String> before = contents(mixed);

    assertThat(index(mixed).out()).contains("[InitCallConfigDropped]", "Bus.usb", "Bus.pci");
    assertThat(contents(mixed)).isEqualTo(before);

    index(mixed, config).succeeded();
    assertThat(contents(mixed)).isEqualTo(contents(clean));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @InitCall void start() {}                                         | [InitCallNotStatic]
      @InitCall(level = 100) static void start() {}                     | [InitCallLevel]
      void f() { class L { @InitCall static void start() {} } }         | [InitCallLocalClass]
      @InitCall(after = "bad.Api.b") static void a() {} @InitCall(after = "bad.Api.a") static void b() {} | [InitCallCycle]
      """)
  void aMisuseIsNamedWithItsClassAndNothingIsWritten(String members, String tag)
      throws IOException {
    Project project = compiled(project("bad", "class Api { " + members + " }"));
    Map<String, String> before = contents(project);

    Result result = index(project);

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out()).contains("error: bad.Api", tag);
    assertThat(contents(project)).isEqualTo(before);
  }

  @Test
  void anAbsentAnnotationIsAnErrorAndAnAbsentSupertypeAWarning() throws IOException {
    Path api = project("api", "public class Api { @Section(\"s\") public @interface M {} }").jar();
    Project user = compiled(project("user", "@api.Api.M class Api {}").dependsOn(api));
    Project optional = compiled(project("opt", "class Api extends api.Api {}").dependsOn(api));

    assertThat(index(user).out()).contains("error: [InitCallTypeNotFound] user.Api uses api.Api$M");
    assertThat(index(optional).succeeded().out()).contains("warning: [InitCallTypeNotFound]");
    index(user, "-cp", api.toString()).succeeded();
    assertThat(contents(user)).containsKey(TableFormat.LIST_FILE);
  }

  @Test
  void aDamagedClassAndTheWrongFolderAreErrors() throws IOException {
    Project project = compiled(drivers("drivers"));
    assertThat(tool("index", project.classes().getParent(), "-cp", Product.annotations()).out())
        .contains("error: [InitCallBadClassFile] classes/b/Bus.class");

    Files.writeString(project.classes().resolve("b/Bus.class"), "cut");
    assertThat(index(project).out()).contains("error: [InitCallBadClassFile] b/Bus.class");
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 11, 17})
  void theTablesHaveTheReleaseOfTheClasses(int release) throws IOException {
    Project project = compiled(drivers("old").options("--release", String.valueOf(release)));

    index(project).succeeded();

    assertThat(contents(project).entrySet())
        .filteredOn(file -> file.getKey().matches(".*InitTable_.*class"))
        .isNotEmpty()
        .allMatch(file -> file.getValue().charAt(7) == release + 44);
  }

  @Test
  void aNamedModuleRunsOnTheModulePathAndMustDeclareItsProviders() throws IOException {
    List<Path> runtime = Product.plainRuntime();
    Project project =
        project(
            "app",
            """
            public class Api {
              @InitCall static void start() { System.out.println("started"); }
              public static void main(String[] args) { Registry.runAll(); }
            }""");
    project
        .write("module-info.java", "module app { requires dev.initcall.core; }")
        .options("--module-path", Product.searchPath(runtime));

    index(compiled(project)).succeeded();

    String path = Product.searchPath(runtime) + File.pathSeparator + project.pack();
    assertThat(Jvm.java(List.of("-p", path, "-m", "app/app.Api")).succeeded().lines())
        .containsExactly("started");

    project.add(
        "app.Job",
        "@Section(type = Runnable.class, service = true) public class Job extends Thread {}");
    assertThat(index(compiled(project)).out()).contains("app.Job: [InitCallServiceNotProvided]");
    project.write(
        "module-info.java",
        "module app { requires dev.initcall.core; provides java.lang.Runnable with app.Job; }");
    index(compiled(project)).succeeded();
  }

  @Test
  void classesOfANewerReleaseAndARuntimeWithoutJavacAreRefused() throws IOException {
    Project project = compiled(drivers("drivers"));
    Result withoutJavac =
        Jvm.java(
            List.of(
                "--limit-modules=java.base,java.logging",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "index",
                project.classes().toString(),
                "-cp",
                Product.annotations().toString()));
    assertThat(withoutJavac.exitCode()).isEqualTo(2);
    assertThat(withoutJavac.err()).contains("[InitCallNeedsJdk]");

    Path bus = project.classes().resolve("b/Bus.class");
    byte[] bytes = Files.readAllBytes(bus);
    bytes[7] = 44 + 70;
    Files.write(bus, bytes);
    assertThat(index(project).err()).contains("[InitCallNeedsJdk]", "JDK 70");
  }

  private Project drivers(String name) {
    return new Project(folder.resolve(name))
        .add("a.Entity", "public @interface Entity {}")
        .add("a.Job", "@java.lang.annotation.Inherited @Section(\"jobs\") public @interface Job {}")
        .add("b.Base", "@a.Job abstract class Base { static class Heir extends Base {} }")
        .add("b.Odd$Name", "@InitCall class Odd$Name { void init() {} }")
        .add(
            "b.Sweep",
            """
            @a.Entity @Section(type = Runnable.class, service = true)
            public class Sweep implements Runnable { public void run() { new Object() {}; } }""")
        .add(
            "b.Bus",
            """
            class Bus {
              @InitCall @IfConfig("CONFIG_USB") static void usb(@Symbol("z") String z) {}
              @ExportSymbol("z") static final String Z = "";
              @InitCall @IfConfig("CONFIG_PCI") static void pci() {}
              @ExportSymbol("a") static final String A = "";
              @InitCall static void acpi() {}
            }""");
  }

  private static Project compiled(Project project) {
    project.withoutProcessor().compile().succeeded();
    return project;
  }

  private static Result index(Project project, String... options) {
    String libraries = Product.searchPath(Product.plainRuntime());
    return tool(
        Stream.concat(Stream.of("index", project.classes(), "-cp", libraries), Stream.of(options))
            .toArray());
  }

  private static Map<String, String> contents(Project project) throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (Path name : Project.namesIn(project.classes())) {
      files.put(
          name.toString().replace(File.separatorChar, '/'),
          Files.readString(project.classes().resolve(name), ISO_8859_1));
    }
    return files;
  }
}
