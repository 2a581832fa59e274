package dev.initcall.processor.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.rules.TableFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * One generated class.
 *
 * <p>Its name is a hash of its contents. So tables of different jars never hide one another, even
 * if the jars share classes, and a rebuild never has to overwrite a class that the compiler has
 * already seen.
 */
public record Table(String packageName, String simpleName, List<Row> rows) {
  /** A cell takes up to 8 bytes of a method's 65,535. */
  public static final int MOST_CELLS = 4000;

  /** A row's code takes far less than that, unless it has many parameters, and so many cells. */
  private static final int ROW_WEIGHT = 4;

  /**
   * HotSpot compiles a method once it has been called about 250 times. A table's switch then meets
   * each unloaded class in compiled code, which is far slower than in the interpreter.
   */
  private static final int MOST_ROWS = 200;

  /** One table for all that is public and one for each package that hides some, split to fit. */
  public static List<Table> allFor(List<Row> rows) {
    String shared = "";
    for (Row row : rows) {
      String packageName = row.owner().packageName();
      if (!row.confined() && (shared.isEmpty() || packageName.compareTo(shared) < 0)) {
        shared = packageName;
      }
    }
    Map<String, List<Row>> byPackage = new TreeMap<>();
    for (Row row : rows) {
      String home = row.confined() ? row.owner().packageName() : shared;
      byPackage.computeIfAbsent(home, name -> new ArrayList<>()).add(row);
    }
    List<Table> tables = new ArrayList<>();
    byPackage.forEach((packageName, group) -> split(packageName, group, tables));
    return tables;
  }

  public String name() {
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }

  public SortedSet<String> topLevelClasses() {
    SortedSet<String> names = new TreeSet<>();
    for (Row row : rows) {
      names.add(row.owner().topLevelName());
    }
    return names;
  }

  private static void split(String packageName, List<Row> rows, List<Table> tables) {
    Collections.sort(rows);
    int start = 0;
    int weight = 0;
    for (int i = 0; i < rows.size(); i++) {
      int rowWeight = weight(rows.get(i));
      if (i - start == MOST_ROWS || (i > start && weight + rowWeight > MOST_CELLS)) {
        tables.add(named(packageName, rows.subList(start, i)));
        start = i;
        weight = 0;
      }
      weight += rowWeight;
    }
    tables.add(named(packageName, rows.subList(start, rows.size())));
  }

  private static int weight(Row row) {
    return ROW_WEIGHT + TableFormat.FIRST_ATTRIBUTE + row.attributes().size();
  }

  private static Table named(String packageName, List<Row> rows) {
    StringBuilder contents = new StringBuilder(TableFormat.VERSION + " " + packageName);
    for (Row row : rows) {
      for (String cell : row.cells()) {
        contents.append('\0').append(cell);
      }
      for (Code code : row.code()) {
        contents.append('\n').append(code.fingerprint());
      }
    }
    // Two CRCs make 64 bits, without the cost of starting the JDK's security providers.
    byte[] bytes = contents.toString().getBytes(UTF_8);
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    high.update(bytes);
    low.update(bytes);
    String hash = HexFormat.of().toHexDigits((high.getValue() << Integer.SIZE) | low.getValue());
    return new Table(packageName, TableFormat.CLASS_PREFIX + hash, List.copyOf(rows));
  }
}
