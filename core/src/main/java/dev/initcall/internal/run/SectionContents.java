package dev.initcall.internal.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of reading one or more sections. */
public final class SectionContents {
  private final List<Served> entries;
  private volatile @Nullable Object table;

  SectionContents(List<Served> entries) {
    this.entries = entries;
  }

  public List<Served> entries() {
    return entries;
  }

  /** Returns the public table that was made of this reading, or null. */
  public @Nullable Object table() {
    return table;
  }

  /** Keeps the public table, so that the same read costs no more than finding this again. */
  public void keep(Object made) {
    table = made;
  }
}
