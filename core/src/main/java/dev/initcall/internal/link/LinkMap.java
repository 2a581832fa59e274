package dev.initcall.internal.link;

import dev.initcall.internal.format.Sections;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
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

  /** Each run of so many images has one set of their names, which lets a search skip the run. */
  private static final int RUN = 64;

  private final @Nullable LinkMap earlier;
  private final @Nullable Image last;
  private final int size;

  /** The map before the run that {@link #last} belongs to. */
  private final @Nullable LinkMap beforeRun;

  /** The names in the run, if this map ends one. The set is made on first use. */
  private volatile @Nullable Set<String> namesInRun;

  private LinkMap(@Nullable LinkMap earlier, @Nullable Image last) {
    this.earlier = earlier;
    this.last = last;
    size = earlier == null ? 0 : earlier.size + 1;
    beforeRun = earlier == null || earlier.size % RUN == 0 ? earlier : earlier.beforeRun;
  }

  public LinkMap with(Image image) {
    return new LinkMap(this, image);
  }

  /** Returns a map without some of its images. It shares what stands before the first of them. */
  public LinkMap without(Set<Image> removed) {
    List<Image> kept = new ArrayList<>();
    LinkMap map = this;
    for (int left = removed.size();
        left > 0 && map.earlier != null && map.last != null;
        map = map.earlier) {
      if (removed.contains(map.last)) {
        left--;
      } else {
        kept.add(map.last);
      }
    }
    for (int i = kept.size() - 1; i >= 0; i--) {
      map = map.with(kept.get(i));
    }
    return map;
  }

  /** Returns, in order, the images that may have an entry, class, section or symbol of a name. */
  List<Image> imagesNaming(String name) {
    List<Image> images = new ArrayList<>();
    LinkMap map = this;
    while (map != null && map.last != null) {
      if (map.size % RUN == 0 && !map.namesInRun().contains(name)) {
        map = map.beforeRun;
      } else {
        images.add(map.last);
        map = map.earlier;
      }
    }
    Collections.reverse(images);
    return images;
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
      map =
          map.size % RUN == 0 && !map.namesInRun().contains(identity) ? map.beforeRun : map.earlier;
    }
    return map == null ? null : map.last;
  }

  /** Returns one section of all images, in order. */
  public List<Entry> section(String name) {
    List<Entry> entries = new ArrayList<>();
    for (Image image : imagesNaming(name)) {
      entries.addAll(image.section(name));
    }
    Collections.sort(entries);
    return entries;
  }

  public boolean declares(String section) {
    for (Image image : imagesNaming(section)) {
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
    for (Image image : imagesNaming(name)) {
      named.addAll(image.index().initcalls(name));
    }
    return named;
  }

  private Set<String> namesInRun() {
    Set<String> names = namesInRun;
    if (names == null) {
      names = new HashSet<>();
      for (LinkMap map = this;
          map != null && map.last != null && map.size > size - RUN;
          map = map.earlier) {
        map.last.addNamesTo(names);
      }
      namesInRun = names;
    }
    return names;
  }
}
