package dev.initcall.internal.rules;

import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.model.AnnotationUse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of a table, together with the actions that the table performs for it. It holds names and no
 * compiler objects, so it stays valid after a compiler's round or a scan has ended.
 *
 * @param row the strings that describe the entry
 * @param owner the entry's class, or the class given to {@link #inTableOf}
 * @param code the actions that make the entry's value or call its method
 * @param types the types that {@code EntryTable.type} must be able to return for this row
 * @param needsOwnPackage whether the code compiles only in the package of the entry's class
 * @param metadata the annotations that {@code SectionEntry.annotation} can return, or null if the
 *     row is no entry of a {@code @Section} or was left out of the build
 */
public record RowWithCode(
    Row row,
    SourceType owner,
    List<Code> code,
    List<SourceType> types,
    boolean needsOwnPackage,
    @Nullable List<AnnotationUse> metadata) {
  /**
   * The most cells, which are the strings of rows, that one table may hold. The JVM limits the
   * table's {@code rows()} method to 65,535 bytes. A cell takes up to 8, so this leaves half of
   * them spare.
   */
  public static final int MOST_CELLS = 4000;

  /** Returns how many cells the attributes and parameters of a row take. */
  public static int attributeCells(Row row) {
    return row.encode().length - Cells.FIRST_ATTRIBUTE;
  }

  /**
   * Returns whether the class is to be listed in {@code META-INF/services}, for {@code
   * ServiceLoader}.
   */
  public boolean isProvider() {
    return row.isService() && !row.isLeftOutOfBuild();
  }

  /** Returns a copy that goes into the table of another class. The row must have no code. */
  public RowWithCode inTableOf(SourceType other) {
    return new RowWithCode(row, other, code, types, other.packageName().isEmpty(), metadata);
  }
}
