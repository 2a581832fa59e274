package dev.initcall.internal.format;

/** The version of the table format, and the names of the files that make up a table. */
public final class TableFormat {
  /** The format that this release writes. It reads every older one too. */
  public static final int VERSION = 3;

  /** This file lists the tables of a folder, and marks a jar as having some. */
  public static final String LIST_FILE = "META-INF/services/dev.initcall.spi.EntryTable";

  /**
   * A comment line of {@link #LIST_FILE} in a folder that Eclipse's builder owns. That builder
   * deletes a table along with its class's source and does not tell the processor, so there a
   * listed table that has neither class nor marker is not lost.
   */
  public static final String KEPT_BY_IDE = "# An IDE may have deleted some of these tables.";

  /** A table's simple name is this prefix and then a hash of its contents. */
  public static final String CLASS_PREFIX = "InitTable_";

  /** A resource with the table's name and this suffix lies beside each table. */
  public static final String MARKER_SUFFIX = ".initcall";

  private TableFormat() {}
}
