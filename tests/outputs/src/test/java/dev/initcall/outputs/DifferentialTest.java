package dev.initcall.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.scan.Scan;
import dev.initcall.spi.EntryTable;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scanning and the processor must give the same rows. */
class DifferentialTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "board/acpi board/display board/drivers board/app",
        "programs",
        "service/api service/stores service/notes service/status service/app service/export/v1",
        "service/api service/export/v2"
      })
  void forEveryExample(String modules) throws IOException {
    List<Path> folders = new ArrayList<>(Examples.classes(modules.split(" ", -1)));
    folders.add(Product.core());
    // The tests' own class path has all examples, so only the tables' base class comes from it.
    ClassLoader base =
        new ClassLoader(ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.equals(EntryTable.class.getName())
                ? EntryTable.class
                : super.findClass(name);
          }
        };
    try (URLClassLoader loader = Project.loaderOf(base, folders)) {
      Scan scan = Scan.of(loader, List.of("com.acme"));

      assertThat(scan.faults()).isEmpty();
      assertThat(described(scan.tables()))
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(described(Discovery.of(loader).tables()));
    }
  }

  private static List<String> described(List<Table> tables) {
    return tables.stream()
        .flatMap(table -> table.rows().stream().map(row -> table.describe(row) + " " + row))
        .toList();
  }
}
