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
 */
public final class PreviousBuild {
  private static final String SERVICE = "service";
  private static final String INDEX = "index";

  /** The class names of the tables. */
  public final List<String> tables;

  /**
   * The top-level classes with entries whose class files are still there. Each has the positions of
   * its entries, by their names.
   */
  public final Map<String, Map<String, Integer>> classes = new TreeMap<>();

  public final Set<String> serviceTypes = new TreeSet<>();
  public final Set<String> indexed = new TreeSet<>();

  public PreviousBuild(Output output) throws IOException {
    tables = new ArrayList<>(lines(output.read(TableFormat.LIST_FILE).orElse("")));
    boolean isKeptByIde = tables.remove(TableFormat.KEPT_BY_IDE);
    for (String table : tables) {
      if (!Names.isQualifiedName(table) || !table.contains(TableFormat.CLASS_PREFIX)) {
        throw damaged(TableFormat.LIST_FILE);
      }
      String path = Output.markerOf(table);
      Optional<String> marker = output.read(path);
      if (marker.isEmpty() && !isKeptByIde && output.hasClass(table)) {
        throw damaged(path);
      }
      for (String line : lines(marker.orElse(""))) {
        add(line.split(" ", -1), path);
      }
    }
    for (String name : List.copyOf(classes.keySet())) {
      if (!output.hasClass(name)) {
        classes.remove(name);
      }
    }
  }

  /** Returns the positions of entries, by their names, except in the recompiled classes. */
  public Map<String, Integer> positionsOutside(Set<String> recompiled) {
    Map<String, Integer> kept = new HashMap<>();
    classes.forEach(
        (name, positions) -> kept.putAll(recompiled.contains(name) ? Map.of() : positions));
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

  /** Adds the words of one line of a marker. */
  private void add(String[] words, String marker) throws IOException {
    boolean namesType = words.length == 2 && Names.isQualifiedName(words[1]);
    if (words.length == 3 && words[1].matches("[0-9]{1,6}")) {
      classes
          .computeIfAbsent(words[0], name -> new HashMap<>())
          .put(words[2], Integer.valueOf(words[1]));
    } else if (namesType && words[0].equals(SERVICE)) {
      serviceTypes.add(words[1]);
    } else if (namesType && words[0].equals(INDEX)) {
      indexed.add(words[1]);
    } else {
      throw damaged(marker);
    }
  }

  private static List<String> lines(String text) {
    return text.lines().filter(line -> !line.isBlank()).toList();
  }

  private static IOException damaged(String file) {
    return new IOException(file + " from an earlier build is missing or damaged");
  }
}
