package dev.initcall.internal.discover;

import dev.initcall.internal.format.Row;
import dev.initcall.spi.EntryTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A loaded table.
 *
 * @param code reaches the entries; it takes a row's index in {@code rows}
 * @param origin the jar or folder that holds the table
 * @param loader resolves the class names in the rows; within one loader, a name means one type
 */
public record Table(EntryTable code, List<Row> rows, String origin, @Nullable ClassLoader loader) {
  public Table(EntryTable code, String origin, @Nullable ClassLoader loader) {
    this(code, Row.decode(code.rows()), origin, loader);
  }

  /** Names one of this table's entries in a message. */
  public String describe(Row row) {
    return row.name() + " (" + origin + ")";
  }
}
