package dev.initcall.processor.write;

import dev.initcall.internal.config.Names;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.rules.RowWithCode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What an earlier build left in the output. The marker, which is the {@code .initcall} file beside
 * each table, has a line for each entry: its top-level class, its position in its class, and its
 * name. A line {@code service TYPE} names a services file that the table's entries are in, and
 * {@code index TYPE} an indexed annotation.
 *
 * @param tables the class names of the tables
 * @param survivingClasses the classes with entries whose class files are still there
 * @param positions each entry's place in source order, by top-level class and then by entry name
 * @param serviceTypes the types of the {@code service} lines
 * @param indexed the annotations of the {@code index} lines
 */
public record PreviousBuild(
    List<String> tables,
    List<String> survivingClasses,
    Map<String, Map<String, Integer>> positions,
    Set<String> serviceTypes,
    Set<String> indexed) {
  private static final String SERVICE = "service";
  private static final String INDEX = "index";

  public static PreviousBuild in(Output output) throws IOException {
    List<String> tables = new ArrayList<>(lines(output.read(TableFormat.LIST_FILE).orElse("")));
    boolean isKeptByIde = tables.remove(TableFormat.KEPT_BY_IDE);
    PreviousBuild build =
        new PreviousBuild(
            tables, new ArrayList<>(), new TreeMap<>(), new TreeSet<>(), new TreeSet<>());
    for (String table : build.tables) {
      for (String line : lines(readMarker(output, table, isKeptByIde))) {
        if (!build.add(line.split(" ", -1))) {
          throw damaged(Output.markerOf(table));
        }
      }
    }
    for (String name : build.positions.keySet()) {
      if (output.hasClass(name)) {
        build.survivingClasses.add(name);
      }
    }
    return build;
  }

  /** Returns the positions of entries, by their names, except in the recompiled classes. */
  public Map<String, Integer> positionsOutside(Set<String> recompiled) {
    Map<String, Integer> kept = new HashMap<>();
    for (String name : positions.keySet()) {
      if (!recompiled.contains(name)) {
        kept.putAll(positions.get(name));
      }
    }
    return kept;
  }

  static String marker(GeneratedTable table) {
    SortedSet<String> lines = new TreeSet<>();
    for (RowWithCode each : table.rows()) {
      Row row = each.row();
      lines.add(each.owner().topLevelName() + " " + row.position() + " " + row.name() + "\n");
      if (each.isProvider()) {
        lines.add(SERVICE + " " + row.type() + "\n");
      }
      if (row.isIndexed()) {
        lines.add(INDEX + " " + row.section() + "\n");
      }
    }
    return String.join("", lines);
  }

  /** Adds the words of one line of a marker, or returns false if the line is malformed. */
  private boolean add(String[] words) {
    if (words.length == 3 && words[1].matches("[0-9]{1,6}")) {
      positions
          .computeIfAbsent(words[0], name -> new HashMap<>())
          .put(words[2], Integer.valueOf(words[1]));
      return true;
    }
    if (words.length == 2
        && List.of(SERVICE, INDEX).contains(words[0])
        && Names.isQualifiedName(words[1])) {
      (words[0].equals(SERVICE) ? serviceTypes : indexed).add(words[1]);
      return true;
    }
    return false;
  }

  private static String readMarker(Output output, String table, boolean isKeptByIde)
      throws IOException {
    if (!Names.isQualifiedName(table) || !table.contains(TableFormat.CLASS_PREFIX)) {
      throw damaged(TableFormat.LIST_FILE);
    }
    Optional<String> marker = output.read(Output.markerOf(table));
    if (marker.isEmpty() && !isKeptByIde && output.hasClass(table)) {
      throw damaged(Output.markerOf(table));
    }
    return marker.orElse("");
  }

  private static List<String> lines(String text) {
    return text.lines().filter(line -> !line.isBlank()).toList();
  }

  private static IOException damaged(String file) {
    return new IOException(file + " from an earlier build is missing or damaged");
  }
}
