package dev.initcall;

import dev.initcall.internal.link.Boxing;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.LibrarySection;
import dev.initcall.internal.run.EntryValue;
import dev.initcall.internal.run.LibraryEntry;
import dev.initcall.internal.run.SectionContents;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entries of one or more sections, in order. It is immutable and safe to share; a module that
 * loads later shows only in tables that are read later.
 *
 * <p>Only asking for a value loads its class, and fails as {@link SectionEntry#get} does. Counting,
 * listing and matching load none.
 *
 * @param <T> the type of the values
 */
public final class SectionTable<T> implements Iterable<T> {
  private final List<SectionEntry<T>> entries;
  private final Map<String, String> omitted;
  private volatile @Nullable Map<String, SectionEntry<T>> firstByKey;

  private SectionTable(
      List<? extends EntryValue> values, Map<String, String> omitted, Class<T> type) {
    List<SectionEntry<T>> all = new ArrayList<>(values.size());
    for (EntryValue value : values) {
      all.add(new SectionEntry<>(value, type));
    }
    entries = List.copyOf(all);
    this.omitted = omitted;
  }

  /**
   * Reads a type's section for a library, in place of {@link java.util.ServiceLoader#load(Class)}.
   * It looks in the context class loader if that can see initcall, and else in initcall's loader.
   *
   * @param <T> the type of the values
   * @param type the {@code type} of a {@code @Section} that has no name, or any service
   * @return as {@link #load(Class, ClassLoader)} does
   * @since 0.3.0
   */
  public static <T> SectionTable<T> load(Class<T> type) {
    return load(type, Host.defaultLoader());
  }

  /**
   * Reads a type's section for a library, together with the type's ordinary {@link
   * java.util.ServiceLoader} providers. A class that is both counts once. Providers have priority
   * 0, follow the annotated entries of that priority, and keep {@code ServiceLoader}'s order.
   *
   * <p>This needs no kernel, and neither affects one nor is affected by one. It may be called from
   * a static initialiser and from any thread, before, inside or after a boot. It reads no property,
   * so {@code @IfConfig} takes its defaults. An entry that needs a kernel, for its imports or its
   * initcall, is {@link #omitted}, with a warning. A table that cannot be read gets a warning too.
   *
   * <p>Each call searches anew, and its table has instances of its own, which the caller owns and
   * closes. A provider that is missing or broken throws when its value is asked for.
   *
   * @param <T> the type of the values
   * @param type the {@code type} of a {@code @Section} that has no name, or any service
   * @param loader where to look; null means the system class loader, as for {@code ServiceLoader}
   * @return the entries in order; empty if there are none
   * @since 0.3.0
   */
  public static <T> SectionTable<T> load(Class<T> type, @Nullable ClassLoader loader) {
    LibrarySection section =
        new LibrarySection(type, loader != null ? loader : ClassLoader.getSystemClassLoader());
    List<EntryValue> values = new ArrayList<>();
    for (Entry entry : section.entries()) {
      values.add(new LibraryEntry(entry));
    }
    return new SectionTable<>(values, section.omitted(), type);
  }

  @SuppressWarnings("unchecked") // Contents are read for one type.
  static <T> SectionTable<T> of(SectionContents contents, Class<T> type) {
    SectionTable<T> table = (SectionTable<T>) contents.table();
    if (table == null) {
      table = new SectionTable<>(contents.entries(), contents.omitted(), Boxing.of(type));
      contents.keep(table);
    }
    return table;
  }

  /** {@return the number of entries} */
  public int size() {
    return entries.size();
  }

  /**
   * {@return the value of one entry}
   *
   * @param index from zero
   * @throws IndexOutOfBoundsException if there is no such entry
   */
  public T get(int index) {
    return entries.get(index).get();
  }

  /** {@return the entries, with their names and keys} */
  public List<SectionEntry<T>> entries() {
    return entries;
  }

  /**
   * {@return the entries that are not in this table, by name and in order, each with the reason} An
   * entry is left out if {@code include} or {@code exclude} says so, a condition switches it off,
   * or its own initcall, or that of a strong import, ended other than {@code OK} before this table
   * was read.
   *
   * @since 0.2.0
   */
  public Map<String, String> omitted() {
    return omitted;
  }

  /** {@return the values, each loaded when the stream reaches it} */
  public Stream<T> stream() {
    return entries.stream().map(SectionEntry::get);
  }

  /** The values, each loaded when the iterator reaches it. */
  @Override
  public Iterator<T> iterator() {
    Iterator<SectionEntry<T>> remaining = entries.iterator();
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return remaining.hasNext();
      }

      @Override
      public T next() {
        return remaining.next().get();
      }
    };
  }

  /**
   * Finds the best entry by its {@code @Match} keys: the earliest key wins, and then the earlier
   * entry. Letter case is ignored, alike in every locale.
   *
   * @param keys from most to least specific
   * @return the entry, if any has one of the keys
   */
  public Optional<SectionEntry<T>> match(String... keys) {
    Map<String, SectionEntry<T>> index = index();
    for (String key : keys) {
      SectionEntry<T> entry = index.get(foldCase(key));
      if (entry != null) {
        return Optional.of(entry);
      }
    }
    return Optional.empty();
  }

  /**
   * Binds each available device to its best {@link #match}, on the calling thread, with the
   * driver's context class loader. A failure is logged, and the rest go on. A deferred device is
   * tried again, after the others, for as long as some device has been bound since its last try.
   *
   * @param <D> the type of the devices
   * @param devices in the order to try them
   * @param probe hands one device to one driver
   * @return what became of each available device
   */
  public <D extends Device> ProbeReport probe(List<D> devices, Probe<T, D> probe) {
    return Prober.bindAll(this, devices, probe);
  }

  /** The names of the entries. */
  @Override
  public String toString() {
    return entries.toString();
  }

  private Map<String, SectionEntry<T>> index() {
    Map<String, SectionEntry<T>> index = firstByKey;
    if (index == null) {
      index = new HashMap<>();
      for (SectionEntry<T> entry : entries) {
        for (String key : entry.keys()) {
          index.putIfAbsent(foldCase(key), entry);
        }
      }
      firstByKey = index;
    }
    return index;
  }

  private static String foldCase(String key) {
    return key.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }
}
