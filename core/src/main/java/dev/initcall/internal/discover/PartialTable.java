package dev.initcall.internal.discover;

import dev.initcall.internal.format.Row;
import dev.initcall.spi.EntryTable;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table without the rows of those classes that the loader takes from another jar or release. */
final class PartialTable extends EntryTable {
  private final EntryTable whole;
  private final int[] kept;

  private PartialTable(EntryTable whole, int[] kept) {
    super(whole.format());
    this.whole = whole;
    this.kept = kept;
  }

  static Table of(Table table, Predicate<Row> keeps) {
    int[] kept =
        IntStream.range(0, table.rows().size())
            .filter(i -> keeps.test(table.rows().get(i)))
            .toArray();
    return kept.length == table.rows().size()
        ? table
        : new Table(new PartialTable(table.code(), kept), table.origin(), table.loader());
  }

  @Override
  public String[][] rows() {
    String[][] rows = whole.rows();
    return Arrays.stream(kept).mapToObj(i -> rows[i]).toArray(String[][]::new);
  }

  @Override
  public @Nullable Object value(int row, @Nullable Object[] args) throws Throwable {
    return whole.value(kept[row], args);
  }

  @Override
  public @Nullable Object call(int row, @Nullable Object target, @Nullable Object[] args)
      throws Throwable {
    return whole.call(kept[row], target, args);
  }

  @Override
  public String @Nullable [] annotations(int row) {
    return whole.annotations(kept[row]);
  }

  @Override
  public @Nullable Class<?> declaringClass(int row) {
    return whole.declaringClass(kept[row]);
  }

  @Override
  public Class<?> type(String name) {
    return whole.type(name);
  }
}
