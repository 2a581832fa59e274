package dev.initcall.internal.run;

import dev.initcall.internal.format.Sections;
import dev.initcall.internal.link.Boxing;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.link.SectionTypes;
import dev.initcall.internal.link.TypeNames;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.message.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads the users' own sections from one link map, and remembers each reading. */
public final class SectionReader {
  /** Patterns and ranges may come from requests, so only so many of them are remembered. */
  private static final int MOST_JOINED = 256;

  private final RunState state;
  private final LinkMap map;
  private final boolean readsPublished;
  private final Map<List<Object>, SectionContents> single = new ConcurrentHashMap<>();
  private final Map<List<Object>, SectionContents> joined = new ConcurrentHashMap<>();
  private final Set<ClassLoader> loaders = new HashSet<>();
  private volatile @Nullable NavigableSet<String> names;
  private volatile @Nullable Map<String, String> renamed;

  SectionReader(RunState state, LinkMap map, boolean readsPublished) {
    this.readsPublished = readsPublished;
    this.state = state;
    this.map = map;
    for (Image image : map.images()) {
      ClassLoader each = image.loader();
      while (each != null && loaders.add(each)) {
        each = each.getParent();
      }
    }
  }

  boolean reads(LinkMap other) {
    return map.equals(other);
  }

  public SectionContents named(String name, Class<?> type) {
    List<Object> key = List.of(name, type);
    SectionContents known = single.get(key);
    if (known == null) {
      if (Sections.isBuiltIn(name)) {
        throw LinkMessage.READS_BUILT_IN.refusal(name);
      }
      // The name may be that of an indexed annotation, which an obfuscator has changed.
      String inRows = map.declares(name) ? name : nameInRows(name);
      if (!map.declares(inRows)) {
        throw LinkMessage.UNKNOWN_SECTION.refusal(name, new Spelling(names()).suggestion(name));
      }
      known = remember(single, key, read(List.of(inRows), type));
    }
    return isCurrent(known) ? known : state.sections(type).named(name, type);
  }

  /** Reads the section that is named by its type. It is empty if nothing fills it. */
  public SectionContents typed(Class<?> type) {
    List<Object> key = List.of(type);
    SectionContents known = single.get(key);
    if (known == null) {
      String name = Boxing.of(type).getName();
      // After obfuscation the rows have one name for it, and the providers of a service another.
      boolean mayBeRenamed =
          !map.declares(name) || state.host().settings().services().contains(type);
      String inRows = mayBeRenamed ? nameInRows(name) : name;
      known =
          remember(
              single, key, read(inRows.equals(name) ? List.of(name) : List.of(inRows, name), type));
    }
    return isCurrent(known) ? known : state.sections(type).typed(type);
  }

  /** Returns the name that the rows have for a type, which differs after obfuscation. */
  String nameInRows(String type) {
    Map<String, String> known = renamed;
    if (known == null) {
      known = TypeNames.renamed(map.tables());
      renamed = known;
    }
    return known.getOrDefault(type, type);
  }

  public SectionContents matching(String pattern, Class<?> type) {
    List<Object> key = List.of(pattern, type);
    SectionContents known = joined.get(key);
    if (known == null) {
      List<String> matches = new ArrayList<>();
      String prefix = pattern.split("\\*", -1)[0];
      for (String name : names().tailSet(prefix)) {
        if (!name.startsWith(prefix)) {
          break;
        }
        if (matches(pattern, name)) {
          matches.add(name);
        }
      }
      known = remember(joined, key, read(matches, type));
    }
    return isCurrent(known) ? known : state.sections(type).matching(pattern, type);
  }

  public SectionContents range(String first, String last, Class<?> type) {
    if (first.compareTo(last) > 0) {
      throw new IllegalArgumentException(RunMessage.REVERSED_RANGE.format(first, last));
    }
    List<Object> key = List.of(first, last, type);
    SectionContents known = joined.get(key);
    if (known == null) {
      known = remember(joined, key, read(names().subSet(first, true, last, true), type));
    }
    return isCurrent(known) ? known : state.sections(type).range(first, last, type);
  }

  private SectionContents read(Iterable<String> sections, Class<?> type) {
    List<String> problems = new ArrayList<>();
    List<BoundEntry> bound = new ArrayList<>();
    Map<String, String> omitted = new LinkedHashMap<>();
    for (String section : sections) {
      List<Entry> entries = map.section(section);
      SectionTypes.checkDeclarations(section, LinkMap.EMPTY, entries, problems);
      SectionTypes.checkRead(section, entries, Boxing.of(type), problems);
      for (Entry entry : withExcluded(section, entries)) {
        if (entry.row().isDeclaration()) {
          continue;
        }
        if (entry.offReason() != null) {
          omitted.put(entry.name(), entry.offReason());
          continue;
        }
        BoundEntry each = new BoundEntry(state, entry);
        String omission = each.omission();
        if (omission == null) {
          bound.add(each);
        } else {
          omitted.put(entry.name(), omission);
        }
      }
    }
    if (!problems.isEmpty()) {
      throw LinkProblems.exception(problems);
    }
    return new SectionContents(bound, omitted);
  }

  private List<Entry> withExcluded(String section, List<Entry> entries) {
    List<Entry> all = new ArrayList<>(entries);
    for (Image image : map.images()) {
      all.addAll(image.excluded(section));
    }
    if (all.size() > entries.size()) {
      Collections.sort(all);
    }
    return all;
  }

  private SectionContents remember(
      Map<List<Object>, SectionContents> known, List<Object> key, SectionContents reading) {
    if (joined.size() >= MOST_JOINED) {
      joined.clear();
    }
    // The key ends with the type. Remembering a type from a foreign class loader would keep that
    // loader in memory.
    ClassLoader loader = ((Class<?>) key.get(key.size() - 1)).getClassLoader();
    if (loader == null || loaders.contains(loader)) {
      known.put(key, reading);
    }
    return reading;
  }

  /**
   * Notes the calling thread with the modules of a reading. Returns false if the tables have
   * switched meanwhile: those modules may not have seen the note, so the read must be repeated.
   */
  private boolean isCurrent(SectionContents reading) {
    ModuleHooks modules = state.modules;
    if (modules == null) {
      return true;
    }
    reading.noteThread(modules);
    return !readsPublished || map.equals(state.published());
  }

  private NavigableSet<String> names() {
    NavigableSet<String> known = names;
    if (known == null) {
      known = map.sectionNames();
      names = known;
    }
    return known;
  }

  /**
   * Matches a name against a pattern with stars. Each piece between two stars is taken at its
   * earliest place, so no backtracking is needed.
   */
  private static boolean matches(String pattern, String name) {
    String[] pieces = pattern.split("\\*", -1);
    if (pieces.length == 1) {
      return pattern.equals(name);
    }
    int at = pieces[0].length();
    for (int i = 1; i < pieces.length - 1; i++) {
      at = name.indexOf(pieces[i], at);
      if (at < 0) {
        return false;
      }
      at += pieces[i].length();
    }
    return name.substring(at).endsWith(pieces[pieces.length - 1]);
  }
}
