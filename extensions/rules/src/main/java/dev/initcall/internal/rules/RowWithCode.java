package dev.initcall.internal.rules;

import dev.initcall.internal.format.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of a table, together with the actions that the table performs for it. It holds names and no
 * compiler objects, so it stays valid after a compiler's round or a scan has ended.
 *
 * @param row the strings that describe the entry
 * @param owner the entry's class, or the class given to {@link #inTableOf}
 * @param value what makes the entry's value, or null if the row has none
 * @param call the call of the entry's method, or null if the row has none
 * @param types the types that {@code EntryTable.type} must be able to return for this row
 * @param needsOwnPackage whether the code compiles only in the package of the entry's class
 * @param metadata the {@link AnnotationCells} of a section's entry; null for other rows, and if the
 *     table cannot hold them
 */
public record RowWithCode(
    Row row,
    SourceType owner,
    @Nullable Code value,
    Code.@Nullable Use call,
    List<SourceType> types,
    boolean needsOwnPackage,
    @Nullable List<String> metadata) {
  /**
   * The most cells, which are the strings of rows, that one table may hold. The JVM limits the
   * table's {@code rows()} method to 65,535 bytes. A cell takes up to 8, so this leaves half of
   * them spare.
   */
  public static final int MOST_CELLS = 4000;

  /**
   * Returns whether the class is to be listed in {@code META-INF/services}, for {@code
   * ServiceLoader}.
   */
  public boolean isProvider() {
    return row.isService() && !row.isLeftOutOfBuild();
  }

  /** Returns the index of the call's first argument. The earlier ones go to the constructor. */
  public int firstArgument() {
    return value instanceof Code.Use constructor ? constructor.parameters().size() : 0;
  }

  /** Returns a copy that goes into the table of another class. The row must have no code. */
  public RowWithCode inTableOf(SourceType other) {
    return new RowWithCode(row, other, value, call, types, other.packageName().isEmpty(), metadata);
  }
}
