package dev.initcall.internal.run;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The result of reading one or more sections. */
public final class SectionContents {
  private final List<BoundEntry> entries;
  private final Map<String, String> omitted;
  private volatile @Nullable Object table;

  /** The threads that have read these contents. It is null unless the kernel has modules. */
  private volatile @Nullable Users users;

  SectionContents(List<BoundEntry> entries, Map<String, String> omitted) {
    this.entries = entries;
    this.omitted = Collections.unmodifiableMap(omitted);
  }

  public Map<String, String> omitted() {
    return omitted;
  }

  public List<BoundEntry> entries() {
    return entries;
  }

  /** Tells the modules of these entries that the calling thread is about to take their values. */
  void noteThread(ModuleHooks modules) {
    Users known = users;
    if (known == null) {
      known = new Users();
      users = known;
    }
    if (known.lackCaller(modules)) {
      for (BoundEntry entry : entries) {
        entry.noteThread();
      }
      known.addCaller();
    }
  }

  /** Returns the public table that was made of these contents, or null. */
  public @Nullable Object table() {
    return table;
  }

  /** Keeps the public table, so that the same read costs no more than finding this again. */
  public void keep(Object made) {
    table = made;
  }
}
