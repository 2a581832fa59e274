package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.Kernel;
import dev.initcall.LinkException;
import dev.initcall.Problem;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What java passes over on a class path is named, however it got there. */
class SkippedJarTest extends Workbench {
  private static final String PLUGIN = "@InitCall class A { void init() {} }";

  private Path lib;
  private Project wifi;

  @BeforeEach
  void compileAPlugin() throws IOException {
    lib = Files.createDirectory(folder.resolve("lib"));
    wifi = source("wifi", "wifi", PLUGIN);
    wifi.compile().succeeded();
  }

  @Test
  void eachKindOfDamageIsNamedOnceOnTheClassPathAndByWildcard() throws IOException {
    byte[] whole = Files.readAllBytes(wifi.pack());
    Files.write(lib.resolve("cut.jar"), Arrays.copyOf(whole, whole.length / 2));
    Files.write(lib.resolve("empty.jar"), new byte[0]);
    Files.writeString(lib.resolve("page.jar"), "<html>404</html>");
    Files.createSymbolicLink(lib.resolve("link.jar"), folder.resolve("gone"));
    Zips.pack(wifi, lib.resolve("header.jar"), "class-path: a.jar\nb.jar");
    Zips.pack(wifi, lib.resolve("url.jar"), "Class-Path: C:/a.jar");
    Path notes = Files.writeString(folder.resolve("notes.txt"), "text");

    Result result = start(lib.resolve("*"), notes, notes);

    assertThat(result.lines()).containsExactly("app.Main.start");
    for (String name :
        List.of(
            "cut.jar", "empty.jar", "page.jar", "link.jar", "header.jar", "url.jar", "notes.txt")) {
      assertThat(result.err().lines().filter(line -> line.contains(name)))
          .as(name)
          .singleElement()
          .asString()
          .contains("[InitCallSkippedJar]");
    }
  }

  @Test
  void manifestsAreFollowedAndWhatIsMerelyAbsentIsNoFault() throws IOException {
    Project nothing = project("nothing");
    Files.createDirectories(nothing.classes());
    Path outer =
        Zips.pack(nothing, folder.resolve("outer.jar"), "Class-Path: absent.jar lib/inner.jar");
    Zips.pack(nothing, lib.resolve("inner.jar"), "Class-Path: ../outer.jar a%20b+.jar");
    Path plugin = Files.copy(wifi.pack(), lib.resolve("a b+.jar"));

    Result sound = start(outer, folder.resolve("absent"));
    Files.writeString(plugin, "text");
    Result damaged = start(outer);

    assertThat(sound.lines()).containsExactly("app.Main.start", "wifi.A");
    assertThat(sound.err()).isEmpty();
    assertThat(damaged.err()).contains("a b+.jar, which the manifest of inner.jar names");
  }

  @Test
  void checkNamesAnAbsentJarOnlyIfAnExecutableJarNamesIt() throws IOException {
    Path app =
        Zips.pack(
            wifi,
            folder.resolve("app.jar"),
            "Main-Class: wifi.A\nClass-Path: lib/web.jar lib/library.jar");
    Project nothing = project("nothing");
    Files.createDirectories(nothing.classes());
    Path library = Zips.pack(nothing, folder.resolve("library.jar"), "Class-Path: optional.jar");

    try (var loader = Project.loaderOf(app, library)) {
      assertThat(Kernel.builder().classLoader(loader).build().check())
          .map(Problem::message)
          .filteredOn(message -> message.contains("[InitCallAbsentJar]"))
          .singleElement()
          .asString()
          .contains("app.jar", "web.jar");
    }
  }

  @Test
  void aUrlClassLoaderAndItsParentsAreCheckedToo() throws IOException {
    Path text = Files.writeString(folder.resolve("text.jar"), "text");
    Path naming = Zips.pack(wifi, folder.resolve("naming.jar"), "Class-Path: lib");

    try (var parent = Project.loaderOf(text);
        var loader = Project.loaderOf(parent, List.of(naming))) {
      assertThat(outcomes(Kernel.builder().classLoader(loader).build().boot()))
          .containsExactly("wifi.A OK");
    }
    assertThat(logged)
        .satisfiesExactly(
            first -> assertThat(first).contains("[InitCallSkippedJar]", "text.jar"),
            second -> assertThat(second).contains("[InitCallSkippedBySlash]", lib.toString()));
  }

  @Test
  void aPluginFolderNamesASkippedJarAndIgnoresWhatMacOsLeaves() throws IOException {
    Files.copy(jar("usb", PLUGIN), lib.resolve("usb.jar"));
    Files.write(lib.resolve("._usb.jar"), new byte[] {0, 5, 22, 7});
    Zips.pack(wifi, lib.resolve("wifi.jar"), "Class-Path: a.jar\nb.jar");

    try (Kernel kernel = Kernel.builder().plugins(lib).build()) {
      assertThat(outcomes(kernel.boot())).containsExactly("usb.A OK");
    }
    assertThat(logged).singleElement().asString().contains("wifi.jar", "invalid header");
  }

  @Test
  void aManifestThatStopsClassesFromLoadingIsGivenAsTheCause() throws IOException {
    Path jar = Zips.pack(wifi, lib.resolve("wifi.jar"), "no header");

    assertThatThrownBy(over(jar).build()::boot)
        .isInstanceOf(LinkException.class)
        .hasMessageContainingAll("wifi.jar", "its manifest is damaged");
  }

  private Result start(Path... elements) {
    Project app =
        project("app")
            .add(
                "app.Main",
                """
                public class Main {
                  @InitCall(level = 1) static void start() {}
                  public static void main(String[] args) {
                    Registry.runAll().results().forEach(each -> System.out.println(each.name()));
                  }
                }""");
    List<Path> classPath = new ArrayList<>(List.of(app.jar()));
    classPath.addAll(List.of(elements));
    return Jvm.run(classPath, "app.Main").succeeded();
  }
}
