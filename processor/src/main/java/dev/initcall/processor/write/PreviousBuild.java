package dev.initcall.processor.write;

import dev.initcall.internal.config.Names;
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
 * What an earlier build left in the output. The marker beside each table has a line for each entry:
 * its top-level class, its position in its class, and its name. It also has a line for each
 * provider that was added to a services file: a plus sign, its type and its name.
 *
 * @param survivingClasses the classes with entries whose class files are still there
 * @param positions by top-level class and then by entry name
 */
public record PreviousBuild(
    List<String> tables,
    List<String> survivingClasses,
    Map<String, Map<String, Integer>> positions,
    List<ServiceFiles.Provider> providers) {

  public static PreviousBuild in(Output output) throws IOException {
    List<String> tables = new ArrayList<>();
    List<ServiceFiles.Provider> providers = new ArrayList<>();
    Map<String, Map<String, Integer>> positions = new TreeMap<>();
    for (String table : lines(output.read(TableFormat.LIST_FILE).orElse(""))) {
      tables.add(table);
      for (String line : lines(marker(output, table))) {
        String[] words = line.split(" ", -1);
        if (words.length == 3 && words[0].equals("+") && Names.isQualifiedName(words[1])) {
          providers.add(new ServiceFiles.Provider(words[1], words[2]));
          continue;
        }
        if (words.length != 3 || !words[1].matches("[0-9]{1,6}")) {
          throw damaged(Output.markerOf(table));
        }
        positions
            .computeIfAbsent(words[0], name -> new HashMap<>())
            .put(words[2], Integer.valueOf(words[1]));
      }
    }
    List<String> surviving = new ArrayList<>();
    for (String name : positions.keySet()) {
      if (output.hasClass(name)) {
        surviving.add(name);
      }
    }
    return new PreviousBuild(tables, surviving, positions, providers);
  }

  /** Returns the positions of entries, by their names, but for those of the recompiled classes. */
  public Map<String, Integer> positionsOutside(Set<String> recompiled) {
    Map<String, Integer> kept = new HashMap<>();
    positions.forEach(
        (name, ofClass) -> kept.putAll(recompiled.contains(name) ? Map.of() : ofClass));
    return kept;
  }

  static String marker(GeneratedTable table, Set<ServiceFiles.Provider> added) {
    SortedSet<String> lines = new TreeSet<>();
    for (RowWithCode row : table.rows()) {
      lines.add(
          row.owner().topLevelName() + " " + row.row().position() + " " + row.row().name() + "\n");
    }
    for (ServiceFiles.Provider provider : table.providers()) {
      if (added.contains(provider)) {
        lines.add("+ " + provider.type() + " " + provider.name() + "\n");
      }
    }
    return String.join("", lines);
  }

  private static String marker(Output output, String table) throws IOException {
    if (!Names.isQualifiedName(table) || !table.contains(TableFormat.CLASS_PREFIX)) {
      throw damaged(TableFormat.LIST_FILE);
    }
    Optional<String> marker = output.read(Output.markerOf(table));
    if (marker.isEmpty() && output.hasClass(table)) {
      throw damaged(Output.markerOf(table));
    }
    return marker.orElse("");
  }

  private static List<String> lines(String text) {
    return text.isEmpty() ? List.of() : text.lines().filter(line -> !line.isBlank()).toList();
  }

  private static IOException damaged(String file) {
    return new IOException(file + " from an earlier build is missing or damaged");
  }
}
