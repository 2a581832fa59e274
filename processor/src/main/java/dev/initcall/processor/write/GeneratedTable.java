package dev.initcall.processor.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.rules.RowWithCode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * One generated class.
 *
 * <p>Its name is a hash of its source, and of what that source compiles to. So tables of different
 * jars never hide one another, even if the jars share classes, and a rebuild never has to overwrite
 * a class that the compiler has already seen.
 */
public record GeneratedTable(String name, List<RowWithCode> rows, String source) {
  /**
   * The room that a row takes in a generated method apart from its attributes, counted in cells.
   */
  private static final int ROW_WEIGHT = 8;

  /**
   * The most rows in one table. HotSpot compiles a method once it has been called about 250 times.
   * A table's switch then meets each unloaded class in compiled code, which is far slower than in
   * the interpreter.
   */
  private static final int MOST_ROWS = 200;

  /** Groups rows by section, in the order in which the runtime wants them. */
  private static final Comparator<RowWithCode> ORDER =
      Comparator.comparing((RowWithCode each) -> each.row().slot(), Integer::compareUnsigned)
          .thenComparing(each -> each.row().section())
          .thenComparing(each -> each.row().sortKey());

  /**
   * Returns one table for all rows that need no package access, and one for each package with rows
   * that do. A table that would be too large is split.
   *
   * @param isPublic true outside a named module, where {@code jdeps} turns the list of tables into
   *     a {@code provides} line
   */
  public static List<GeneratedTable> allFor(List<RowWithCode> rows, boolean isPublic) {
    String packageOfPublicRows =
        rows.stream()
            .filter(row -> !row.needsOwnPackage())
            .map(row -> row.owner().packageName())
            .min(Comparator.naturalOrder())
            .orElse("");
    Map<String, List<RowWithCode>> byPackage = new TreeMap<>();
    for (RowWithCode row : rows) {
      String home = row.needsOwnPackage() ? row.owner().packageName() : packageOfPublicRows;
      byPackage.computeIfAbsent(home, name -> new ArrayList<>()).add(row);
    }
    List<GeneratedTable> tables = new ArrayList<>();
    byPackage.forEach((name, group) -> split(group, part -> tables.add(of(name, part, isPublic))));
    return tables;
  }

  public List<String> topLevelClasses() {
    return rows.stream().map(row -> row.owner().topLevelName()).distinct().toList();
  }

  private static void split(List<RowWithCode> rows, Consumer<List<RowWithCode>> parts) {
    rows.sort(ORDER);
    int start = 0;
    int weight = 0;
    for (int i = 0; i < rows.size(); i++) {
      int rowWeight = weightOf(rows.get(i));
      if (i - start == MOST_ROWS || (i > start && weight + rowWeight > RowWithCode.MOST_CELLS)) {
        parts.accept(rows.subList(start, i));
        start = i;
        weight = 0;
      }
      weight += rowWeight;
    }
    parts.accept(rows.subList(start, rows.size()));
  }

  /** A row's attributes and its metadata go into two methods, so the larger of them counts. */
  private static int weightOf(RowWithCode row) {
    int attributes = row.row().encode().length - Cells.FIRST_ATTRIBUTE;
    return ROW_WEIGHT + Math.max(attributes, row.metadata() == null ? 0 : row.metadata().size());
  }

  private static GeneratedTable of(String packageName, List<RowWithCode> rows, boolean isPublic) {
    TableSource source = new TableSource(packageName, rows, isPublic);
    // Two CRCs make 64 bits, without the cost of starting the JDK's security providers.
    byte[] bytes = source.fingerprint().getBytes(UTF_8);
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    high.update(bytes);
    low.update(bytes);
    String simpleName =
        TableFormat.CLASS_PREFIX
            + HexFormat.of().toHexDigits((high.getValue() << Integer.SIZE) | low.getValue());
    String name = packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
    return new GeneratedTable(name, List.copyOf(rows), source.named(simpleName));
  }
}
