package dev.initcall;

import dev.initcall.link.Linker;
import dev.initcall.rules.TableFormat;
import dev.initcall.scan.Scan;
import dev.initcall.table.Row;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compares the rows in tables with the annotations in all class files. */
final class TableAudit {
  private static final String REBUILD =
      "; rebuild it from clean, with initcall-processor on the processor path";

  private final ClassLoader loader;
  private final Predicate<String> selected;
  private final Map<String, Row> inTables = new TreeMap<>();
  private final Map<String, Row> inClasses = new TreeMap<>();
  private final Scan scan;

  TableAudit(List<Row> rows, ClassLoader loader, Predicate<String> selected) {
    this.loader = loader;
    this.selected = selected;
    scan = Scan.of(loader, List.of());
    index(rows, inTables);
    index(scan.rows(), inClasses);
  }

  List<String> differences() {
    List<String> errors = new ArrayList<>();
    Set<String> faulty = new HashSet<>();
    for (Scan.Fault fault : scan.faults()) {
      if (selected.test(fault.owner())) {
        faulty.add(fault.owner());
        errors.add(fault.message());
      }
    }
    inClasses.forEach(
        (identity, annotated) -> {
          if (!inTables.containsKey(identity)) {
            errors.add(unlisted(annotated));
          }
        });
    inTables.forEach(
        (identity, listed) -> {
          String reason =
              faulty.contains(listed.owner()) ? null : staleness(listed, inClasses.get(identity));
          if (reason != null) {
            errors.add("the table entry " + listed + " is stale: " + reason + REBUILD);
          }
        });
    return errors;
  }

  private void index(List<Row> rows, Map<String, Row> byIdentity) {
    for (Row row : rows) {
      if (selected.test(row.owner())) {
        byIdentity.putIfAbsent(Linker.identity(row), row);
      }
    }
  }

  private static String unlisted(Row row) {
    return row
        + " is annotated, but no table holds it, so it is lost"
        + REBUILD
        + ", or name its package in scan (-Dinitcall.scan)";
  }

  private @Nullable String staleness(Row listed, @Nullable Row annotated) {
    if (!scan.understood(listed.owner())) {
      // A shrinker is meant to drop what the build configured out.
      return listed.has(TableFormat.OMITTED) || exists(listed.owner()) ? null : "its class is gone";
    }
    if (annotated == null) {
      return "its class no longer has that annotated entry";
    }
    return annotationCells(listed).equals(annotationCells(annotated))
        ? null
        : "its annotations have changed";
  }

  /** Leaves out what depends on when and against what a class was compiled. */
  private static List<String> annotationCells(Row row) {
    List<String> kept = new ArrayList<>(List.of(row.section()));
    List<String> cells = row.cells();
    for (int i = TableFormat.KIND_CELL; i < cells.size(); i++) {
      String cell = cells.get(i);
      if (cell.startsWith(TableFormat.IF)) {
        kept.add(cell.substring(0, cell.lastIndexOf(' ')));
      } else if (!cell.equals(TableFormat.OMITTED)
          && !cell.startsWith(TableFormat.METHOD_VERSION)
          && !cell.equals(TableFormat.IS)
          && !cells.get(i - 1).equals(TableFormat.IS)
          && !cells.get(i - 1).startsWith(TableFormat.IMPORT)) {
        kept.add(cell);
      }
    }
    return kept.stream().distinct().sorted().toList();
  }

  /** Asks the loader, which may have classes where ClassGraph cannot look. */
  private boolean exists(String canonicalName) {
    StringBuilder path = new StringBuilder(canonicalName.replace('.', '/'));
    while (loader.getResource(path + ".class") == null) {
      int slash = path.lastIndexOf("/");
      if (slash < 0) {
        return false;
      }
      path.setCharAt(slash, '$');
    }
    return true;
  }
}
