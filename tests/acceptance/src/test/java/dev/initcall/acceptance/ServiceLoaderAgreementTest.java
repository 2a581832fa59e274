package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.SectionTable;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.net.URLClassLoader;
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
        public static void main(String[] args) {
          ClassLoader loader = ClassLoader.getSystemClassLoader();
          if (args.length > 0) {
            var finder = java.lang.module.ModuleFinder.of(java.nio.file.Path.of(args[0]));
            var graph = ModuleLayer.boot().configuration().resolve(finder, java.lang.module.ModuleFinder.of(), Set.of("two"));
            loader = ModuleLayer.boot().defineModulesWithOneLoader(graph, loader).findLoader("two");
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
