package dev.initcall.internal.rules;

import dev.initcall.internal.format.Row;
import java.util.List;

/**
 * A row, and all that a table needs to serve it. It holds names only, so it outlives a compiler's
 * round or a scan.
 *
 * @param types the types that the runtime may ask the table for, by name
 * @param isConfined whether the code compiles only in the package of the entry's class
 */
public record RowWithCode(
    Row row, SourceType owner, List<Code> code, List<SourceType> types, boolean isConfined) {
  /** A cell takes up to 8 of the 65,535 bytes that the method which lists the rows may have. */
  public static final int MOST_CELLS = 4000;
}
