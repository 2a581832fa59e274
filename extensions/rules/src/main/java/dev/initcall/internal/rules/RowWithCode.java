package dev.initcall.internal.rules;

import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.model.AnnotationUse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row, and all that a table needs to serve it. It holds names only, so it outlives a compiler's
 * round or a scan.
 *
 * @param types the types that the runtime may ask the table for, by name
 * @param isConfined whether the code compiles only in the package of the entry's class
 * @param metadata the annotations that a section's entry can be asked for; null for any other row
 */
public record RowWithCode(
    Row row,
    SourceType owner,
    List<Code> code,
    List<SourceType> types,
    boolean isConfined,
    @Nullable List<AnnotationUse> metadata) {
  /** A cell takes up to 8 of the 65,535 bytes that the method which lists the rows may have. */
  public static final int MOST_CELLS = 4000;

  /** Returns how many cells the attributes and parameters of a row take. */
  public static int attributeCells(Row row) {
    return row.encode().length - Cells.FIRST_ATTRIBUTE;
  }

  /** Returns whether the class belongs in a services file. */
  public boolean isProvider() {
    return row.isService() && !row.isLeftOutOfBuild();
  }

  /**
   * Returns this row, which must have no code, as one that goes into the table of another class.
   */
  public RowWithCode hostedBy(SourceType host) {
    return new RowWithCode(row, host, code, types, host.packageName().isEmpty(), metadata);
  }
}
