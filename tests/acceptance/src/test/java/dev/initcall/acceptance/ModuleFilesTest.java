package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** A module's jars on the disk, and the URLs of its resources. */
class ModuleFilesTest extends ModuleBench {
  @Test
  void overwritingItsJarAndDeletingItsLibraryDisturbNeitherAModuleNorItsCopies()
      throws IOException {
    Path api =
        classes("lib", "public class Api { public static String text() { return \"library\"; } }");
    Path library = pack(folder.resolve("lib.jar"), api);
    Path classes =
        classes(
            "m",
            "@Section(\"s\") class A { public String toString() { return lib.Api.text(); } }",
            api);
    Path base = version("base", "1", labelled("base", "base"));
    Path jar =
        version("m", "1", classes, "Class-Path: lib.jar absent.jar", "Initcall-Requires: base");
    modules.load(base);
    modules.load(jar);
    assertThat(logged).singleElement().asString().contains("[InitCallModuleLibrary]", "absent.jar");

    Files.write(jar, new byte[(int) Files.size(jar)]);
    Files.delete(library);

    assertThat(labels()).containsExactly("base", "library");
    modules.replace(base);
    assertThat(labels()).containsExactly("base", "library");
  }

  @Test
  void aScannedModuleIsCopiedFromWhatWasLoadedAlthoughItsJarIsGone() throws IOException {
    Project project =
        source(
                "plain",
                "plain",
                "public class Api { @InitCall public static void start() { say(\"scanned\"); } }")
            .withoutProcessor();
    project.compile().succeeded();
    boot(over().scan("plain"));
    Path base = version("base", "1", labelled("base", "base"));
    Path jar = version("plain", "1", project.classes(), "Initcall-Requires: base");
    modules.load(base);
    modules.load(jar);
    Files.delete(jar);

    modules.replace(base);

    assertThat(said).containsExactly("+base", "scanned", "+base", "scanned", "-base");
  }

  @Test
  void aResourceThatIsBeingReadWhileItsJarClosesArrivesWhole() throws Exception {
    int length = 4 << 20;
    Path classes = withFile(classes("m", "@Section(\"s\") class A {}"), "text", "x".repeat(length));
    Path jar = Project.pack(classes, folder.resolve("m.jar"), "--no-compress");
    modules.load(jar);

    for (int round = 0; round < 2; round++) {
      Class<?> old = kernel.section("s", Object.class).get(0).getClass();
      CompletableFuture<BootReport> replacing =
          CompletableFuture.supplyAsync(() -> modules.replace(jar));
      while (!replacing.isDone()) {
        try (InputStream text = old.getResourceAsStream("/text")) {
          assertThat(text.readAllBytes().length).isEqualTo(length);
        }
      }
      replacing.get();
    }
  }

  @Test
  void anUnloadLeavesOpenWhatTheHostIsReadingFromALibraryOfBoth() throws IOException {
    Path library =
        pack(folder.resolve("both.jar"), withFile(labelled("host", "host"), "text", "whole"));
    Path classes =
        classes(
            "m",
            "class M { @InitCall static void start() { say(M.class.getResource(\"/text\")); } }");
    try (URLClassLoader host = Project.loaderOf(library)) {
      boot(Kernel.builder().classLoader(host));
      try (InputStream reading = host.getResource("text").openStream()) {
        modules.load(version("m", "1", classes, ISOLATED, "Class-Path: both.jar"));
        modules.unload("m");

        assertThat(reading).hasContent("whole");
      }
    }
  }

  @Test
  void everyWayToReadAResourceGetsThePresentVersionAndLeavesNoFileOpen() throws IOException {
    Path classes =
        classes(
            "m",
            """
            class M {
              @InitCall static void start() throws Exception {
                java.net.URL url = M.class.getResource("a b+%.txt");
                var connection = (java.net.JarURLConnection) url.openConnection();
                try (var jar = connection.getJarFile()) { read(jar.getInputStream(connection.getJarEntry())); }
                read(url.openStream());
                read(M.class.getResourceAsStream("/m/a b+%.txt"));
                read(new java.net.URL(url, "../top.txt").openStream());
                read(new java.net.URL(url, "/top.txt").openStream());
                read(url.toURI().toURL().openStream());
                say(ResourceBundle.getBundle("m.texts").getString("text"));
                watch(M.class.getClassLoader());
              }
              static void read(java.io.InputStream in) throws Exception { try (in) { say(new String(in.readAllBytes())); } }
            }""");
    long open = openFiles();

    for (String text : List.of("one", "two", "three")) {
      withFile(classes, "m/a b+%.txt", text);
      withFile(classes, "top.txt", text);
      Path jar =
          pack(directory.resolve("m.jar"), withFile(classes, "m/texts.properties", "text=" + text));
      said.clear();
      assertThat((modules.names().isEmpty() ? modules.load(jar) : modules.replace(jar)).results())
          .hasSize(1);
      assertThat(said).hasSize(7).containsOnly(text);
      if (!text.equals("two")) {
        modules.unload("m");
      }
    }

    assertThat(openFiles()).isLessThanOrEqualTo(open);
    assertWatchedAreUnreachable();
  }

  @Test
  void theCopiesOfAVersionAreDeletedWhenItHasBeenCollected() throws Exception {
    modules.load(version("m", "1", classes("m", "@Section(\"s\") class A {}")));
    Path copy = sourceOf(kernel.section("s", Object.class).get(0));

    modules.unload("m");

    for (int i = 0; i < 600 && Files.exists(copy); i++) {
      System.gc();
      Thread.sleep(50);
    }
    assertThat(copy.toString()).endsWith("m-1.jar");
    assertThat(copy).doesNotExist();
  }

  private static Path sourceOf(Object value) throws Exception {
    URL url = value.getClass().getResource("A.class");
    return Path.of(((JarURLConnection) url.openConnection()).getJarFileURL().toURI());
  }

  @Test
  void noCopyOutlivesTheProcessOrTheNextStartAfterAKillAndAModuleThatCannotBeCopiedIsRefused()
      throws IOException {
    Path main =
        classes(
            "app",
            """
            public class Api {
              @InitCall static void start() {}
              public static void main(String[] args) {
                Registry.runAll();
                Registry.kernel().modules().load(java.nio.file.Path.of(args[0]));
                if (args.length > 1) Runtime.getRuntime().halt(0);
              }
            }""");
    Path classes =
        classes(
            "m",
            """
            class M { @ExitCall static void stop() { System.out.print(new Late()); } }
            class Late { public String toString() { return "stopped"; } }""");
    Path jar = version("m", "1", classes);
    Path temporary = Files.createDirectory(folder.resolve("tmp"));

    Jvm.run(List.of(main), "-Djava.io.tmpdir=" + temporary, "app.Api", jar.toString(), "halt");
    assertThat(temporary).isNotEmptyDirectory();
    Result with =
        Jvm.run(List.of(main), "-Djava.io.tmpdir=" + temporary, "app.Api", jar.toString());
    Result without = Jvm.run(List.of(main), "-Djava.io.tmpdir=" + jar, "app.Api", jar.toString());

    assertThat(with.out() + with.err()).isEqualTo("stopped");
    assertThat(temporary).isEmptyDirectory();
    assertThat(without.err()).contains("[InitCallModuleUnreadable]", "copied into java.io.tmpdir");
  }
}
