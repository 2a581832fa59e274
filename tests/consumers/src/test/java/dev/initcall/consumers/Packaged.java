package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.Kernel;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What the project {@code packaging} must print, however it is packaged. */
final class Packaged {
  static final List<String> OUTPUT =
      List.of(
          "name given",
          "second",
          "third",
          "first, with the driver of two",
          "app",
          "2 drivers, the driver of two",
          "first in order: the driver of three",
          "lists: users of the store, is a class: true",
          "plug.two.help: count of the store, is a class: false",
          "the store",
          "entities: 1",
          "first closed");

  private Packaged() {}

  static void assertRunsAlone(Path jar) {
    Result result = Jvm.java(List.of("-cp", jar.toString(), "app.Main")).succeeded();

    assertThat(result.lines()).isEqualTo(OUTPUT);
    assertThat(result.err()).isEmpty();
  }

  static List<String> entriesOf(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  /** Each initcall's level, name and outcome. */
  static List<String> boot(Path... classPath) throws IOException {
    try (URLClassLoader loader = Project.loaderOf(classPath);
        Kernel kernel = Kernel.builder().classLoader(loader).build()) {
      return kernel.boot().results().stream()
          .map(each -> each.levelName() + " " + each.name() + " " + each.outcome())
          .toList();
    }
  }
}
