package dev.initcall.internal.discover;

import dev.initcall.internal.format.Row;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the jars and folders that share an entry, and drops the rows that must not run. */
final class PluginVersions {
  private final Discovery found;

  /** The classes with entries in each jar or folder that has tables. */
  private final Map<String, Set<String>> entryClasses = new HashMap<>();

  private final Map<String, Map<String, Long>> checksums = new HashMap<>();

  PluginVersions(Discovery found) {
    this.found = found;
    for (Map.Entry<String, List<Table>> place : found.tablesByOrigin.entrySet()) {
      Set<String> classes = new HashSet<>();
      // A section's declaration is no entry, and unrelated plugins may each bundle a copy of it.
      place.getValue().stream()
          .flatMap(table -> table.rows().stream())
          .filter(row -> !row.isDeclaration())
          .forEach(row -> classes.add(classOf(row)));
      entryClasses.put(place.getKey(), classes);
    }
  }

  /** Takes all the jars and folders of the loader, since one version may have no table. */
  void compareAll(List<File> searched) {
    List<String> origins = new ArrayList<>(found.tablesByOrigin.keySet());
    Map<File, String> withTables = new HashMap<>();
    origins.forEach(origin -> withTables.put(SearchPath.canonical(new File(origin)), origin));
    // The origins of tables are in search order. The other elements are put between them.
    int next = 0;
    for (File element : searched) {
      if (withTables.containsKey(element)) {
        next = origins.indexOf(withTables.get(element)) + 1;
      } else {
        origins.add(next++, element.getPath());
      }
    }
    for (int later = 1; later < origins.size(); later++) {
      for (int first = 0; first < later; first++) {
        compare(origins.get(first), origins.get(later));
      }
    }
  }

  private void compare(String first, String later) {
    Set<String> inFirst = entryClasses.getOrDefault(first, Set.of());
    Set<String> inLater = entryClasses.getOrDefault(later, Set.of());
    if ((inFirst.isEmpty() && inLater.isEmpty())
        || (Collections.disjoint(inFirst, inLater) && !Overlap.haveOneName(first, later))
        || found.superseded().contains(first)
        || found.superseded().contains(later)) {
      return;
    }
    Set<String> inEither = new HashSet<>(inFirst);
    inEither.addAll(inLater);
    Overlap overlap = Overlap.of(first, later, inEither, checksums);
    if (overlap == null) {
      return;
    }
    found.warnings().add(overlap.warning());
    if (overlap.supersedes()) {
      found.superseded().add(later);
      found.tables().removeIf(table -> table.origin().equals(later));
      return;
    }
    // A class that the first jar has without rows may have been compiled without the processor, so
    // it keeps the later jar's rows.
    Set<String> replaced = new HashSet<>(overlap.differing());
    replaced.retainAll(inFirst);
    found
        .tables()
        .replaceAll(
            table ->
                table.origin().equals(later)
                    ? table.without(row -> replaced.contains(classOf(row)))
                    : table);
  }

  private static String classOf(Row row) {
    return row.owner().replace('$', '.');
  }
}
