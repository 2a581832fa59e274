package dev.initcall.internal.format;

/** The version of the table format, and the names of the files that make up a table. */
public final class TableFormat {
  /** The newest format that this release reads and writes. */
  public static final int VERSION = 2;

  /** This file lists the tables of a folder, and marks a jar as having some. */
  public static final String LIST_FILE = "META-INF/services/dev.initcall.spi.EntryTable";

  /** A table's simple name is this prefix and then a hash of its contents. */
  public static final String CLASS_PREFIX = "InitTable_";

  /** A resource with the table's name and this suffix lies beside each table. */
  public static final String MARKER_SUFFIX = ".initcall";

  private TableFormat() {}
}
