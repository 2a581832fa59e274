package dev.initcall.processor.write;

import dev.initcall.internal.config.Names;
import dev.initcall.processor.model.Row;
import dev.initcall.processor.model.Table;
import dev.initcall.rules.TableFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What an earlier build left in the output. The marker beside each table has a line for each entry:
 * its top-level class, its position in its class, and its name.
 *
 * @param survivingClasses the classes with entries whose class files are still there
 * @param positions by entry name, since a class file need not keep members in source order
 */
public record PreviousBuild(
    List<String> tables, List<String> survivingClasses, Map<String, Integer> positions) {

  public static PreviousBuild in(Output output) throws IOException {
    List<String> tables = new ArrayList<>();
    SortedSet<String> classes = new TreeSet<>();
    Map<String, Integer> positions = new HashMap<>();
    for (String table : lines(output.read(TableFormat.LIST_FILE).orElse(""))) {
      tables.add(table);
      for (String line : lines(marker(output, table))) {
        String[] words = line.split(" ", -1);
        if (words.length != 3 || !words[1].matches("[0-9]{1,6}")) {
          throw damaged(Output.markerOf(table));
        }
        classes.add(words[0]);
        positions.put(words[2], Integer.valueOf(words[1]));
      }
    }
    List<String> surviving = new ArrayList<>();
    for (String name : classes) {
      if (output.hasClass(name)) {
        surviving.add(name);
      }
    }
    return new PreviousBuild(tables, surviving, positions);
  }

  static String marker(Table table) {
    SortedSet<String> lines = new TreeSet<>();
    for (Row row : table.rows()) {
      lines.add(row.owner().topLevelName() + " " + row.position() + " " + row.name() + "\n");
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
