package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Asks a module's loader and a {@link URLClassLoader} the same questions about the same jars. */
class ModuleLoaderParityTest extends ModuleBench {
  private static final String PROBE =
      """
      @Section("s") public class Api implements java.util.function.Supplier<List<String>> {
        final ClassLoader loader = Api.class.getClassLoader();
        public List<String> get() {
          List<String> answers = new ArrayList<>();
          for (String name : List.of("r.txt", "a b+%#.txt", "m/../r.txt", "/r.txt", "absent", "deep.txt", "conf.txt")) {
            ask(answers, () -> read(loader.getResourceAsStream(name)));
            ask(answers, () -> describe(loader.getResource(name)));
            ask(answers, () -> { List<String> all = new ArrayList<>();
              for (var url : Collections.list(loader.getResources(name))) all.add(describe(url));
              return all; });
          }
          ask(answers, () -> read(new java.net.URL(loader.getResource("m/Api.class"), "../r.txt").openStream()));
          for (String name : List.of("m.Late", "lib.Api", "deep.Api", "absent.Api")) {
            ask(answers, () -> { Class<?> type = loader.loadClass(name);
              String source = type.getProtectionDomain().getCodeSource().getLocation().getPath();
              return List.of(source, type.getPackage().isSealed(),
                  "" + type.getPackage().getImplementationVersion()); });
          }
          return answers;
        }
        static String describe(java.net.URL url) throws Exception {
          if (url == null) return "none";
          var connection = url.toURI().toURL().openConnection();
          connection.setUseCaches(false);
          return url.getProtocol() + " " + url.toString().replaceFirst(".*[/-]([a-z]*.jar!/|conf/)", "$1") + " "
              + connection.getContentLength() + " " + read(connection.getInputStream());
        }
        static String read(java.io.InputStream in) throws Exception {
          try (in) { return in == null ? "none" : new String(in.readAllBytes()); }
        }
        static void ask(List<String> answers, java.util.concurrent.Callable<Object> question) {
          try { answers.add("" + question.call()); } catch (Exception e) { answers.add(e.toString()); }
        }
      }
      class Late {}""";

  @ParameterizedTest
  @CsvSource({"false, false", "true, false", "false, true", "true, true"})
  void bothGiveTheSameAnswers(boolean isolated, boolean afterUnload) throws Exception {
    Path lib = Files.createDirectory(directory.resolve("lib"));
    Path deep = withFile(classes("deep", "public class Api {}"), "deep.txt", "deep");
    pack(lib.resolve("deep.jar"), withFile(deep, "r.txt", "deep's"), "Class-Path: lib.jar");
    Path library = withFile(classes("lib", "public class Api {}"), "r.txt", "library's");
    pack(
        lib.resolve("lib.jar"),
        library,
        "Implementation-Version: 7",
        "Class-Path: deep.jar no.jar");
    withFile(directory, "conf/conf.txt", "conf");
    Path classes = withFile(classes("m", PROBE), "r.txt", "base");
    withFile(classes, "META-INF/versions/11/r.txt", "versioned");
    Path jar =
        pack(
            directory.resolve("m.jar"),
            withFile(classes, "a b+%#.txt", "odd"),
            "Initcall-Isolated: " + isolated,
            "Multi-Release: true",
            "Sealed: true",
            "Implementation-Version: 4.2",
            "Class-Path: lib/lib.jar conf/");
    Object expected;
    try (URLClassLoader jdk = Project.loaderOf(jar)) {
      expected = ((Supplier<?>) jdk.loadClass("m.Api").getConstructor().newInstance()).get();
    }

    modules.load(jar);
    Supplier<?> probe = (Supplier<?>) kernel.section("s", Object.class).get(0);
    if (afterUnload) {
      modules.unload("m");
    }

    assertThat(expected.toString()).contains("versioned", "deep's", "odd", "conf", "true, 4.2");
    assertThat(probe.get()).isEqualTo(expected);
  }

  @Test
  void aSealedPackageRefusesAClassFromAnotherJar() throws Exception {
    pack(folder.resolve("lib.jar"), classes("m", "class Intruder {}"));
    Path classes = classes("m", "@Section(\"s\") class A {}");
    modules.load(version("m", "1", classes, "Sealed: true", "Class-Path: lib.jar"));
    ClassLoader loader = kernel.section("s", Object.class).get(0).getClass().getClassLoader();

    assertThatThrownBy(() -> loader.loadClass("m.Intruder")).hasMessageContaining("sealing");
  }

  @Test
  void aSignedJarGivesItsSignerAndRefusesAChangedClass() throws Exception {
    String keys = folder.resolve("keys").toString();
    Path classes = classes("m", "@Section(\"s\") class A {} class Changed {}");
    Path jar = version("m", "1", classes, "Manifest-Version: 1.0");
    List<String> store = List.of("-keystore", keys, "-storepass", "secret");
    for (List<String> tool :
        List.of(
            List.of(
                Jvm.tool("keytool"),
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=m",
                "-alias",
                "m"),
            List.of(Jvm.tool("jarsigner"), jar.toString(), "m"))) {
      Jvm.execute(new ProcessBuilder(Stream.concat(tool.stream(), store.stream()).toList()));
    }
    try (FileSystem inside = FileSystems.newFileSystem(jar)) {
      Files.copy(
          classes.resolve("m/A.class"),
          inside.getPath("m/Changed.class"),
          StandardCopyOption.REPLACE_EXISTING);
    }

    modules.load(jar);

    Class<?> type = kernel.section("s", Object.class).get(0).getClass();
    assertThat(type.getProtectionDomain().getCodeSource().getCodeSigners()).hasSize(1);
    assertThatThrownBy(() -> type.getClassLoader().loadClass("m.Changed"))
        .isInstanceOf(SecurityException.class);
  }

  @Test
  void noClassPathLeadsFromACopyToAnotherFile() throws Exception {
    Path library = pack(folder.resolve("lib.jar"), withFile(labelled("a", "a"), "r.txt", "old"));
    Path late = folder.resolve("late.jar");
    String climbing = "../".repeat(12) + late.toUri().getRawPath().substring(1);
    Path classes = classes("m", "@Section(\"t\") class A {}");
    modules.load(version("m", "1", classes, "Class-Path: " + library.toUri() + " " + climbing));
    ClassLoader loader = kernel.section("t", Object.class).get(0).getClass().getClassLoader();
    pack(late, withFile(folder.resolve("late"), "r.txt", "late"));

    assertThat(loader.resources("r.txt"))
        .singleElement()
        .asString()
        .doesNotContain(folder.toString());
    modules.unload("m");
    assertThat(loader.resources("r.txt")).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theFirstOfAllResourcesIsTheOneResource(boolean isolated) throws IOException {
    for (String name : List.of("first", "second")) {
      modules.load(version(name, "1", withFile(folder.resolve(name), "who.txt", name)));
    }
    Path classes = classes("m", "@Section(\"s\") class A {}");
    modules.load(
        version(
            "m",
            "1",
            classes,
            "Initcall-Requires: first, second",
            "Initcall-Isolated: " + isolated));
    ClassLoader loader = kernel.section("s", Object.class).get(0).getClass().getClassLoader();

    assertThat(loader.resources("who.txt")).hasSize(2).startsWith(loader.getResource("who.txt"));
    assertThat(loader.getResourceAsStream("who.txt")).hasContent("first");
  }
}
