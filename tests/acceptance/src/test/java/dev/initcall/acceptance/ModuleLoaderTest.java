package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.Kernel;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Where a module's classes come from. */
class ModuleLoaderTest extends Workbench {
  @Test
  void itsEntriesAreItsOwnAndOtherClassesAreTheHostsFirst() {
    Path host =
        twin("host", "").add("host.Main", "class Main { @InitCall static void start() {} }").jar();
    Path module = twin("module", "@InitCall").jar();

    load(host, module);

    assertThat(said).containsExactly("module's entry, host's library");
  }

  @Test
  void itsManifestGivesItsVersionAndFurtherJars() throws IOException {
    Path library =
        jar(
            "library",
            "public class Api { public static String text() { return \"from the library\"; } }");
    Project project =
        source(
                "module",
                "m",
                """
        class M {
          @InitCall static void start() {
            say(M.class.getPackage().getImplementationVersion());
            say(library.Api.text());
            say(M.class.getProtectionDomain().getCodeSource().getLocation().getPath().endsWith("/m.jar"));
          }
        }""")
            .dependsOn(library);
    project.compile().succeeded();
    Path manifest =
        Files.writeString(
            folder.resolve("manifest"),
            "Implementation-Version: 4.2\nClass-Path: " + library.getFileName() + "\n");

    load(
        jar("host", "class H { @InitCall static void start() {} }"),
        Project.pack(
            project.classes(), library.resolveSibling("m.jar"), "--manifest", manifest.toString()));

    assertThat(said).containsExactly("4.2", "from the library", "true");
  }

  private Project twin(String name, String annotation) {
    return source(
            name,
            "twin",
            "class Entry { %s static void start() { say(\"%s's entry, \" + library.Text.get()); } }"
                .formatted(annotation, name))
        .add(
            "library.Text",
            "public class Text { public static String get() { return \"%s's library\"; } }"
                .formatted(name));
  }

  private void load(Path host, Path module) {
    try (Kernel kernel = over(host).build()) {
      kernel.boot();
      kernel.modules().load(module);
    }
  }
}
