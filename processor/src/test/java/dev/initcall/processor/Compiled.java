package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.scan.Scan;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The tables of a compiled project, reached as the runtime reaches them. */
final class Compiled implements AutoCloseable {
  /** One row, with the table that holds it. */
  record Served(Table table, int index) {
    Row row() {
      return table.rows().get(index);
    }

    Object value(Object... args) throws Throwable {
      return table.code().value(index, args);
    }
  }

  final URLClassLoader loader;
  final List<Table> tables;

  /** Takes the generated tables, or those of a scan. The two must have the same rows. */
  Compiled(boolean byScan, Path... classPath) throws IOException {
    ScanAgreement.check(classPath);
    loader = Project.loaderOf(classPath);
    List<Table> generated = Discovery.of(loader).tables();
    tables = byScan ? Scan.of(loader, List.of("p"), generated, Set.of()).tables() : generated;
  }

  List<Row> rows() {
    return tables.stream()
        .flatMap(table -> table.rows().stream())
        .sorted(Comparator.comparing(Row::sortKey))
        .toList();
  }

  /** Returns the one row of an entry. */
  Served served(String name) {
    List<Served> found = new ArrayList<>();
    for (Table table : tables) {
      IntStream.range(0, table.rows().size())
          .filter(i -> table.rows().get(i).name().equals(name))
          .forEach(i -> found.add(new Served(table, i)));
    }
    assertThat(found).as(name).hasSize(1);
    return found.get(0);
  }

  Row row(String name) {
    return served(name).row();
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}
