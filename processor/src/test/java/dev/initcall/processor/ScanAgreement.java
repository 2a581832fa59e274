package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.scan.Scan;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/** The differential check: scanning class files must give the rows that the processor wrote. */
final class ScanAgreement {
  private ScanAgreement() {}

  static void check(Path... classPath) throws IOException {
    Scan scan = scan(classPath);
    assertThat(scan.faults()).isEmpty();
    try (URLClassLoader loader = Project.loaderOf(classPath)) {
      assertThat(cells(scan.tables())).isEqualTo(cells(Discovery.of(loader).tables()));
    }
  }

  /** Apart from the tests' own class path, which is large and has no entries. */
  static Scan scan(Path... classPath) throws IOException {
    try (URLClassLoader loader =
        Project.loaderOf(ClassLoader.getPlatformClassLoader(), List.of(classPath))) {
      return Scan.of(loader, List.of());
    }
  }

  private static List<String> cells(List<Table> tables) {
    return tables.stream()
        .flatMap(table -> table.rows().stream())
        .map(row -> row.toString())
        .sorted()
        .toList();
  }
}
