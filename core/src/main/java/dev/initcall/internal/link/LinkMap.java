package dev.initcall.internal.link;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Sections;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The host's image and those of its modules, in the order in which they started. It is immutable. A
 * longer map shares the shorter one, so that memory grows with the number of modules and no faster.
 */
public final class LinkMap {
  public static final LinkMap EMPTY = new LinkMap(null, null);

  private final @Nullable LinkMap earlier;
  private final @Nullable Image last;

  private LinkMap(@Nullable LinkMap earlier, @Nullable Image last) {
    this.earlier = earlier;
    this.last = last;
  }

  public LinkMap with(Image image) {
    return new LinkMap(this, image);
  }

  public List<Image> images() {
    List<Image> images = new ArrayList<>();
    for (LinkMap map = this; map != null && map.last != null; map = map.earlier) {
      images.add(map.last);
    }
    Collections.reverse(images);
    return images;
  }

  /** Returns the latest image that holds an entry with this {@link Linker#identity}, or null. */
  public @Nullable Image holderOf(String identity) {
    LinkMap map = this;
    while (map != null && map.last != null && !map.last.holds(identity)) {
      map = map.earlier;
    }
    return map == null ? null : map.last;
  }

  /** Returns one section of all images, in order. */
  public List<Entry> section(String name) {
    List<Entry> entries = new ArrayList<>();
    for (Image image : images()) {
      entries.addAll(image.section(name));
    }
    Collections.sort(entries);
    return entries;
  }

  /** Returns the tables that the images' entries come from. */
  public Set<Table> tables() {
    Set<Table> tables = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Image image : images()) {
      for (Entry entry : image.entries()) {
        tables.add(entry.table());
      }
    }
    return tables;
  }

  public boolean declares(String section) {
    for (Image image : images()) {
      if (image.sectionNames().contains(section)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the names of the users' own sections. */
  public NavigableSet<String> sectionNames() {
    NavigableSet<String> names = new TreeSet<>();
    for (Image image : images()) {
      for (String name : image.sectionNames()) {
        if (!Sections.isBuiltIn(name)) {
          names.add(name);
        }
      }
    }
    return names;
  }

  /** Returns the initcall with exactly this entry name, or null. */
  public @Nullable Entry initcall(String name) {
    for (Entry initcall : initcallsNamed(name)) {
      if (initcall.name().equals(name)) {
        return initcall;
      }
    }
    return null;
  }

  /** Returns the initcalls of a class, or the one with that entry name. */
  public List<Entry> initcallsNamed(String name) {
    List<Entry> named = new ArrayList<>();
    for (Image image : images()) {
      named.addAll(image.index().initcalls(name));
    }
    return named;
  }
}
