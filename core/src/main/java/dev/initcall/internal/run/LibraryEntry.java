package dev.initcall.internal.run;

import dev.initcall.internal.link.Entry;
import java.util.Objects;

/** An entry of a table that {@code SectionTable.load} has read. Its caller owns the value. */
public final class LibraryEntry extends EntryValue {
  public LibraryEntry(Entry entry) {
    super(entry, new Instance());
  }

  @Override
  Object value() throws Throwable {
    if (instance.known() == null) {
      Claim claim = Claim.take(entry);
      try {
        if (instance.known() == null) {
          instance.set(construct());
        }
      } finally {
        claim.release();
      }
    }
    return Objects.requireNonNull(instance.known());
  }

  @Override
  Object construct() throws Throwable {
    return instance.make(entry, NO_ARGUMENTS);
  }
}
