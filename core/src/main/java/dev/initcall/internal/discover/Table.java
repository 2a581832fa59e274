package dev.initcall.internal.discover;

import dev.initcall.internal.format.Row;
import dev.initcall.spi.EntryTable;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A loaded table.
 *
 * @param code the generated class, whose methods take a row's {@link Row#index}
 * @param origin the jar or folder that holds the table
 * @param loader the loader in which the class names in the rows are looked up
 * @param isOfProviders whether the rows stand for ordinary {@code ServiceLoader} providers
 */
public record Table(
    EntryTable code,
    List<Row> rows,
    String origin,
    @Nullable ClassLoader loader,
    boolean isOfProviders) {
  public Table(EntryTable code, String origin, @Nullable ClassLoader loader) {
    this(code, Row.decode(code.rows()), origin, loader, /* isOfProviders= */ false);
  }

  /** Returns this table without the rows of classes that the loader takes from elsewhere. */
  Table without(Predicate<Row> isReplaced) {
    List<Row> kept = rows.stream().filter(isReplaced.negate()).toList();
    return new Table(code, kept, origin, loader, isOfProviders);
  }

  /** Names one of this table's entries in a message. */
  public String describe(Row row) {
    return row.name() + " (" + origin + ")";
  }
}
