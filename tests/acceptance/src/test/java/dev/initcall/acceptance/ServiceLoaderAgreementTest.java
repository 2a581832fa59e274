package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.SectionTable;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Whatever {@code ServiceLoader.load} finds, {@code SectionTable.load} finds, in the same order.
 */
class ServiceLoaderAgreementTest extends Workbench {
  private static final int CLASSES = 8;

  private static final String MAIN =
      """
      public class Main {
        public static void main(String[] args) throws Exception {
          ClassLoader loader = ClassLoader.getSystemClassLoader();
          if (args.length > 0) {
            var finder = java.lang.module.ModuleFinder.of(java.nio.file.Path.of(args[0]));
            var graph = ModuleLayer.boot().configuration().resolve(finder, java.lang.module.ModuleFinder.of(), Set.of("two"));
            var own = new java.net.URLClassLoader(new java.net.URL[] {finder.find("two").get().location().get().toURL()}) {
              @Override protected Class<?> findClass(String module, String name) {
                try { return loadClass(name); } catch (ClassNotFoundException e) { return null; }
              }
            };
            var layer = args.length > 1 ? ModuleLayer.boot().defineModules(graph, name -> own) : ModuleLayer.boot().defineModulesWithOneLoader(graph, loader);
            loader = layer.findLoader("two");
          }
          System.out.println(ServiceLoader.load(Codec.class, loader).stream().map(each -> each.get().provider()).toList());
          System.out.println(SectionTable.load(Codec.class, loader).stream().map(Codec::provider).toList());
        }
      }""";

  @Test
  void inRandomFilesOfParentAndChildLoaders() throws IOException {
    Project classes = project("classes").withoutProcessor();
    for (int i = 0; i < CLASSES; i++) {
      classes.add(
          "p.C" + i,
          "public class C%d implements Runnable { public void run() {} public static class In extends C%1$d {} }"
              .formatted(i));
    }
    Path jar = classes.jar();
    Random random = new Random(22);
    for (int run = 0; run < 40; run++) {
      try (URLClassLoader parent = Project.loaderOf(jar, listing(random), listing(random));
          URLClassLoader child = Project.loaderOf(parent, List.of(listing(random)))) {
        for (ClassLoader loader : List.of(parent, child)) {
          assertThat(SectionTable.load(Runnable.class, loader).stream().map(Object::getClass))
              .isEqualTo(
                  ServiceLoader.load(Runnable.class, loader).stream()
                      .map(ServiceLoader.Provider::type)
                      .toList());
        }
      }
    }
    assertThat(logged).isEmpty();
  }

  @Test
  void inTheModulesOfTheJdk() {
    assertThat(SectionTable.load(ToolProvider.class).stream().map(ToolProvider::name))
        .contains("jar")
        .isEqualTo(
            ServiceLoader.load(ToolProvider.class).stream()
                .map(each -> each.get().name())
                .toList());
  }

  @Test
  void onTheModulePathInAFurtherLayerAndInAnImage() {
    Path api = api("exports api;");
    Path one = providing("one", api);
    Path two = providing("two", api);
    assertAgree(run(List.of(api, one, two)), 6);
    assertAgree(run(List.of(api, one), two.toString()), 6);
    assertAgree(run(List.of(api, one), two.toString(), "in a loader of the program's own"), 6);

    Path image = folder.resolve("image");
    String modules = modulePath(List.of(api, one, two));
    Jvm.execute(
            new ProcessBuilder(
                Jvm.tool("jlink"),
                "-p",
                modules,
                "--add-modules",
                "api,one,two",
                "--output",
                image.toString()))
        .succeeded();
    assertAgree(
        Jvm.execute(new ProcessBuilder(image.resolve("bin/java").toString(), "-m", "api/api.Main")),
        6);
  }

  @Test
  void aServiceThatIsNotExportedToUsIsReportedWithTheLineToAdd() {
    Path api = api("exports api to one;");
    assertThat(run(List.of(api, providing("one", api))).err())
        .contains("[InitCallServiceNotExported]", "exports api to dev.initcall.core;");
  }

  @Test
  void aClassOfTheJdkInAServicesFileIsPassedOver() throws IOException {
    Path root = folder.resolve("jdk");
    Path services = Files.createDirectories(root.resolve("META-INF/services"));
    Files.writeString(services.resolve("java.lang.Runnable"), "java.lang.Thread");
    try (URLClassLoader loader = Project.loaderOf(root)) {
      assertThat(ServiceLoader.load(Runnable.class, loader)).isEmpty();
      assertThat(SectionTable.load(Runnable.class, loader)).isEmpty();
    }
  }

  @Test
  void inAnAutomaticModuleWhoseServiceIsNotPublic() throws IOException {
    Project api =
        project("api")
            .withoutProcessor()
            .add("api.Codec", "interface Codec { String provider(); }")
            .add(
                "api.Zip",
                "public class Zip implements Codec { public String provider() { return \"zip\"; } }")
            .add("api.Main", MAIN);
    Path services = Files.createDirectories(api.classes().resolve("META-INF/services"));
    Files.writeString(services.resolve("api.Codec"), "api.Zip");
    String path = modulePath(List.of(api.jar()));
    assertAgree(
        Jvm.java(List.of("-p", path, "--add-modules", "dev.initcall.core", "-m", "api/api.Main")),
        1);
  }

  @Test
  void inAChildFirstLoaderWithItsOwnCopyOfAModule() throws IOException {
    Path api =
        module(
                "api",
                "requires dev.initcall.core; exports api; provides api.Codec with api.Zip;",
                List.of())
            .add("api.Codec", "public interface Codec {}")
            .add("api.Zip", "public class Zip implements Codec {}")
            .add(
                "api.Main",
                """
                public class Main {
                  public static void main(String[] args) throws Exception {
                    ClassLoader child = new java.net.URLClassLoader(new java.net.URL[] {new java.io.File(args[0]).toURI().toURL()}) {
                      @Override public Class<?> loadClass(String name) throws ClassNotFoundException {
                        return name.startsWith("api.") ? findClass(name) : super.loadClass(name);
                      }
                    };
                    for (Object each : SectionTable.load(child.loadClass("api.Codec"), child)) {
                      System.out.println(each.getClass().getClassLoader() == child);
                    }
                  }
                }""")
            .jar();
    Path copy = folder.resolve("api/classes");
    Path services = Files.createDirectories(copy.resolve("META-INF/services"));
    Files.writeString(services.resolve("api.Codec"), "api.Zip");
    assertThat(run(List.of(api), copy.toString()).succeeded().lines()).containsExactly("true");
  }

  @Test
  void brokenProvidersOfAModuleFailByNameAndJarAndHideNoOther() throws IOException {
    Path api = listingApi("uses api.Codec;");
    Project one =
        module(
                "one",
                "requires api; provides api.Codec with one.A, one.B, one.C, one.D, one.Good;",
                List.of(api))
            .add("one.Gone", "class Gone {}");
    for (String name : List.of("A", "B")) {
      one.add(
          "one." + name,
          "public class " + name + " implements api.Codec { public void use(Gone gone) {} }");
    }
    one.add("one.C", "public class C extends Gone implements api.Codec {}")
        .add("one.D", "public class D implements api.Codec {}")
        .add("one.Good", "public class Good implements api.Codec {}");
    Path jar = one.jar();
    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      Files.delete(files.getPath("one/Gone.class"));
      Files.delete(files.getPath("one/D.class"));
    }

    Result result = run(List.of(api, jar)).succeeded();

    assertThat(result.lines()).hasSize(5).endsWith("one.Good");
    for (int i = 0; i < 4; i++) {
      assertThat(result.lines().get(i))
          .contains("one." + "ABCD".charAt(i) + " (module one", "one.jar");
    }
    assertThat(result.err()).isEmpty();
  }

  @Test
  void aPluginModuleIsFoundThroughUsesAndProvidesAndElseIsNamed() {
    Path api = listingApi("uses api.Codec;");
    Path both =
        new Project(folder.resolve("both"))
            .options("-p", modulePath(List.of(api)))
            .write(
                "module-info.java", "module both { requires api; provides api.Codec with both.Z; }")
            .add(
                "both.Z", "@Section(type = api.Codec.class) public class Z implements api.Codec {}")
            .add("both.Y", "@Section(type = api.Codec.class) class Y implements api.Codec {}")
            .jar();
    Path plain =
        module("plain", "requires api; provides api.Codec with plain.A;", List.of(api))
            .add("plain.A", "public class A implements api.Codec {}")
            .jar();

    Result used = run(List.of(api, both, plain)).succeeded();
    assertThat(used.lines()).containsExactly("both.Y", "both.Z", "plain.A");
    assertThat(used.err()).isEmpty();

    Result unused = run(List.of(listingApi(""), both, plain)).succeeded();
    assertThat(unused.err())
        .contains("--add-modules both", "--add-modules plain", "uses api.Codec;");
  }

  @Test
  void aLibraryWithoutADescriptorIsToldOfAProviderThatWasNotResolved() throws Exception {
    Path named = listingApi("");
    Path plain =
        module("plain", "requires api; provides api.Codec with plain.A;", List.of(named))
            .add("plain.A", "public class A implements api.Codec {}")
            .jar();
    Path automatic =
        Files.copy(named, Files.createDirectory(folder.resolve("lib")).resolve("api.jar"));
    try (FileSystem jar = FileSystems.newFileSystem(automatic)) {
      Files.delete(jar.getPath("module-info.class"));
    }
    String path = modulePath(List.of(automatic, plain));
    Result result =
        Jvm.java(List.of("-p", path, "--add-modules", "dev.initcall.core", "-m", "api/api.Main"));
    assertThat(result.succeeded().err())
        .contains("[InitCallServiceNotUsed]", "--add-modules plain");
  }

  /** A library whose main class prints the class of each value, or why it has none. */
  private Path listingApi(String uses) {
    return module("api", "requires transitive dev.initcall.core; exports api; " + uses, List.of())
        .add("api.Codec", "public interface Codec {}")
        .add(
            "api.Main",
            """
            public class Main {
              public static void main(String[] args) {
                for (var entry : SectionTable.load(Codec.class).entries()) {
                  try { System.out.println(entry.get().getClass().getName()); }
                  catch (LinkException e) { System.out.println(e.getMessage().replace('\\n', ' ')); }
                }
              }
            }""")
        .jar();
  }

  private static void assertAgree(Result result, int providers) {
    List<String> lines = result.succeeded().lines();
    assertThat(lines.get(0).split(",", -1)).hasSize(providers);
    assertThat(lines.get(1)).isEqualTo(lines.get(0));
    assertThat(result.err()).isEmpty();
  }

  private static Result run(List<Path> modules, String... args) {
    List<String> command =
        new ArrayList<>(List.of("-p", modulePath(modules), "-m", "api/api.Main"));
    command.addAll(List.of(args));
    return Jvm.java(command);
  }

  private static String modulePath(List<Path> modules) {
    return Product.searchPath(
        Stream.concat(modules.stream(), Product.plainRuntime().stream()).toList());
  }

  private Path api(String exports) {
    return module(
            "api", "requires transitive dev.initcall.core; uses api.Codec; " + exports, List.of())
        .add("api.Codec", "public interface Codec { String provider(); }")
        .add("api.Main", MAIN)
        .jar();
  }

  /** Only a public static {@code provider()} is a factory, and no package is exported. */
  private Path providing(String name, Path api) {
    String factory =
        "public class %s { public static api.Codec provider() { return () -> \"%s.%1$s\"; } }";
    return module(
            name,
            "requires api; provides api.Codec with %1$s.Z, %1$s.Plain, %1$s.A;".formatted(name),
            List.of(api))
        .add(name + ".Z", factory.formatted("Z", name))
        .add(name + ".A", factory.formatted("A", name))
        .add(
            name + ".Plain",
            "public class Plain implements api.Codec { public String provider() { return \"%s\"; } }"
                .formatted(name))
        .jar();
  }

  private Project module(String name, String body, List<Path> required) {
    return new Project(folder.resolve(name))
        .withoutProcessor()
        .options("-p", modulePath(required))
        .write("module-info.java", "module " + name + " { " + body + " }");
  }

  /** A folder with a services file, in the forms in which people write those. */
  private Path listing(Random random) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int line = random.nextInt(6); line > 0; line--) {
      text.append(List.of("", " ", "\t", "#").get(random.nextInt(4)))
          .append("p.C")
          .append(random.nextInt(CLASSES))
          .append(List.of("", "$In", " ", " # why", "#p.C0").get(random.nextInt(5)))
          .append(List.of("\n", "\r\n", "\r", "\n\n").get(random.nextInt(4)));
    }
    Path root = Files.createTempDirectory(folder, "a b");
    Path services = Files.createDirectories(root.resolve("META-INF/services"));
    Files.writeString(services.resolve("java.lang.Runnable"), text);
    return root;
  }
}
