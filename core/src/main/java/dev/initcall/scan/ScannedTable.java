package dev.initcall.scan;

import dev.initcall.rules.TableFormat;
import dev.initcall.spi.EntryTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table that the processor would have written for one class. */
final class ScannedTable extends EntryTable {
  private final ClassLoader loader;
  private final String[][] rows;
  private final @Nullable Code[] values;
  private final @Nullable Code[] calls;

  ScannedTable(List<RowBuilder> built, ClassLoader loader) {
    super(TableFormat.VERSION);
    this.loader = loader;
    rows = new String[built.size()][];
    values = new Code[built.size()];
    calls = new Code[built.size()];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = built.get(i).cells();
      values[i] = built.get(i).value;
      calls[i] = built.get(i).call;
    }
  }

  @Override
  public String[][] rows() {
    return rows;
  }

  @Override
  public @Nullable Object value(int row, @Nullable Object[] args) throws Throwable {
    Code code = values[row];
    return code == null ? super.value(row, args) : code.run(loader, null, args);
  }

  @Override
  public @Nullable Object call(int row, @Nullable Object target, @Nullable Object[] args)
      throws Throwable {
    Code code = calls[row];
    return code == null ? super.call(row, target, args) : code.run(loader, target, args);
  }

  @Override
  public Class<?> type(String name) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException e) {
      throw new LinkageError(name, e);
    }
  }
}
