package dev.initcall.internal.discover;

import dev.initcall.internal.format.Row;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the places in a discovery that may hold one plugin, and acts on each {@link Overlap}. */
final class PluginVersions {
  private final Discovery found;

  /** The classes with entries in each place that has tables, nested ones spelt with dots. */
  private final Map<String, Set<String>> entryClasses = new HashMap<>();

  private final Map<String, PluginCopy> copies = new HashMap<>();

  private PluginVersions(Discovery found) {
    this.found = found;
    found
        .tablesByPlace()
        .forEach(
            (origin, tables) ->
                entryClasses.put(
                    origin,
                    tables.stream()
                        .flatMap(table -> table.rows().stream())
                        .map(PluginVersions::classOf)
                        .collect(Collectors.toSet())));
  }

  /**
   * Warns of each pair of versions, and drops the rows that must not run.
   *
   * @param searched the jars and folders of the loader, since a version may have no table
   */
  static void settle(Discovery found, List<File> searched) {
    PluginVersions versions = new PluginVersions(found);
    List<String> places = inSearchOrder(found.tablesByPlace().keySet(), searched);
    List<String> names = places.stream().map(Place::unversionedName).toList();
    for (int later = 1; later < places.size(); later++) {
      for (int first = 0; first < later; first++) {
        boolean sameName = !names.get(first).isEmpty() && names.get(first).equals(names.get(later));
        versions.compare(places.get(first), places.get(later), sameName);
      }
    }
  }

  /** Puts the elements without tables between the places with tables, which are in order. */
  private static List<String> inSearchOrder(Set<String> withTables, List<File> searched) {
    List<String> places = new ArrayList<>(withTables);
    Map<File, String> origins = new HashMap<>();
    withTables.forEach(origin -> origins.put(SearchPath.canonical(new File(origin)), origin));
    int next = 0;
    for (File element : searched) {
      if (origins.containsKey(element)) {
        next = places.indexOf(origins.get(element)) + 1;
      } else {
        places.add(next++, element.getPath());
      }
    }
    return places;
  }

  private void compare(String first, String later, boolean sameName) {
    Set<String> firstEntries = entryClasses.getOrDefault(first, Set.of());
    Set<String> laterEntries = entryClasses.getOrDefault(later, Set.of());
    boolean mayBeOnePlugin =
        sameName
            ? !firstEntries.isEmpty() || !laterEntries.isEmpty()
            : !Collections.disjoint(firstEntries, laterEntries);
    if (!mayBeOnePlugin
        || found.superseded().contains(first)
        || found.superseded().contains(later)) {
      return;
    }
    Overlap overlap =
        Overlap.of(
            copies.computeIfAbsent(first, PluginCopy::new), firstEntries,
            copies.computeIfAbsent(later, PluginCopy::new), laterEntries);
    if (overlap == null) {
      return;
    }
    found.warnings().add(overlap.warning());
    if (overlap.supersedes()) {
      found.superseded().add(later);
      found.tables().removeIf(table -> table.origin().equals(later));
    } else {
      dropRows(later, overlap.differing(), firstEntries);
    }
  }

  /**
   * A hiding class without rows may have been compiled without the processor, so it keeps these.
   */
  private void dropRows(String origin, Set<String> differing, Set<String> firstEntries) {
    found
        .tables()
        .replaceAll(
            table ->
                table.origin().equals(origin)
                    ? PartialTable.of(
                        table,
                        row ->
                            !(differing.contains(classOf(row))
                                && firstEntries.contains(classOf(row))))
                    : table);
  }

  private static String classOf(Row row) {
    return row.owner().replace('$', '.');
  }
}
