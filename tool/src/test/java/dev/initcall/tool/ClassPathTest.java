package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Project;
import dev.initcall.tool.inspect.ClassPath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tool must see the jars and folders that {@code java} sees, and no others. */
class ClassPathTest extends ToolBench {
  @Test
  void jarsAndClassFoldersUnderAFolderAreNotOnThePath() throws IOException {
    Path jar = plugin("spare");
    Path plain = Files.createDirectories(folder.resolve("plain/classes")).getParent();
    Files.copy(jar, Files.createDirectory(plain.resolve("lib")).resolve("spare.jar"));

    assertThat(tool("map", "-cp", plain).succeeded().out()).doesNotContain("spare");
  }

  @Test
  void anEmptyElementIsTheCurrentFolder() throws Exception {
    Path jar = plugin("usb");

    assertThat(ClassPath.expand(ClassPath.parse(List.of(jar + File.pathSeparator))))
        .containsExactly(jar.toRealPath(), Path.of("").toRealPath());
  }

  @ParameterizedTest
  @ValueSource(strings = {"a*b.jar", "a\\b.jar", "a b+%20.jar"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it forbids these names")
  void aJarMayHaveAnyName(String name) throws IOException {
    Path jar = Files.move(plugin("usb"), folder.resolve(name));

    assertThat(tool("map", "-cp", jar).succeeded().out()).contains("usb.Plugin");
  }

  @Test
  void theJarsOfAManifestFollowTheJarThatNamesThem() throws Exception {
    Path named = Files.move(plugin("usb"), folder.resolve("a b+c.jar")).toRealPath();
    Path last = plugin("last").toRealPath();
    Path manifest = file("manifest", "Class-Path: absent.jar a%20b+c.jar lib app.jar\n");
    Path empty = Files.createDirectory(folder.resolve("empty"));
    Path app =
        Project.pack(empty, folder.resolve("app.jar"), "--manifest", manifest.toString())
            .toRealPath();

    assertThat(ClassPath.expand(List.of(app.toFile(), last.toFile())))
        .containsExactly(app, named, last);
  }

  @Test
  void aWildcardTakesTheSpellingsThatJavaTakes() throws Exception {
    Path lower = plugin("usb");
    Path upper = Files.copy(lower, lower.resolveSibling("a.JAR"));
    Files.copy(lower, lower.resolveSibling("b.Jar"));

    assertThat(ClassPath.parse(List.of(lib())))
        .containsExactlyInAnyOrder(upper.toFile(), lower.toFile());
  }

  @Test
  void aJarThatJavaSkipsIsRefusedIfItIsGivenAndWarnedAboutIfAManifestNamesIt() throws IOException {
    Path empty = Files.createDirectory(folder.resolve("empty"));
    Path skipped = folder.resolve("skipped.jar");
    Project.pack(empty, skipped, "--manifest", file("one", "Class-Path: no:url\n").toString());
    Path app = folder.resolve("app.jar");
    Project.pack(empty, app, "--manifest", file("two", "Class-Path: skipped.jar\n").toString());

    assertThat(tool("map", "-cp", skipped).exitCode()).isEqualTo(2);
    assertThat(tool("map", "-cp", app).succeeded().err())
        .contains("[InitCallSkippedJar]", "skipped.jar");
  }

  private Path plugin(String name) {
    return project(name, "@InitCall class Plugin { void init() {} }").jar();
  }
}
