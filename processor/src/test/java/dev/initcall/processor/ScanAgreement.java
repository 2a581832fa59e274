package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.scan.Scan;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** The differential check: scanning class files must give the rows that the processor wrote. */
final class ScanAgreement {
  private ScanAgreement() {}

  static void check(Path... classPath) throws IOException {
    try (URLClassLoader loader = Project.loaderOf(classPath)) {
      List<Table> tables = Discovery.of(loader).tables();
      Scan scan = scan(tables, classPath);
      assertThat(scan.faults()).isEmpty();
      assertThat(cells(scan.tables())).isEqualTo(cells(tables));
    }
  }

  /** Apart from the tests' own class path, which is large and has no entries. */
  static Scan scan(List<Table> generated, Path... classPath) throws IOException {
    List<Path> all = new ArrayList<>(List.of(classPath));
    all.add(Product.annotations());
    try (URLClassLoader loader = Project.loaderOf(ClassLoader.getPlatformClassLoader(), all)) {
      return Scan.of(loader, List.of(), generated, Set.of());
    }
  }

  /** Leaves out the declarations of indexed annotations, which come from an option. */
  private static List<String> cells(List<Table> tables) {
    List<String> rows = new ArrayList<>();
    for (Table table : tables) {
      for (int i = 0; i < table.rows().size(); i++) {
        Row row = table.rows().get(i);
        boolean hasMetadata = !Sections.isBuiltIn(row.section()) && !row.isDeclaration();
        if (!(row.isIndexed() && row.isDeclaration())) {
          rows.add(row + (hasMetadata ? Arrays.toString(table.code().annotations(i)) : ""));
        }
      }
    }
    return rows.stream().sorted().toList();
  }
}
