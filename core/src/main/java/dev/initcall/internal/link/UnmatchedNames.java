package dev.initcall.internal.link;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.internal.message.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the names in the settings that match no row. */
public final class UnmatchedNames {
  private static final String ORDER = "the link order";

  private final Set<String> classesAndPackages = new HashSet<>();
  private final Map<String, String> classesOfEntries = new HashMap<>();
  private final Set<String> beforeRelocation = new HashSet<>();
  private @Nullable Spelling spelling;

  public UnmatchedNames(List<Table> tables) {
    for (Table table : tables) {
      for (Row row : table.rows()) {
        classesOfEntries.put(row.name(), row.owner());
        addWithPrefixes(row.owner(), classesAndPackages);
        addWithPrefixes(row.compiledOwner(), beforeRelocation);
      }
    }
  }

  /**
   * Returns the warnings that a boot logs. The link order may name a plugin that is not installed,
   * so there only a likely misspelling gets one.
   */
  List<String> faultsOf(Settings settings) {
    List<String> warnings = new ArrayList<>();
    addUnmatched("include", settings.include(), warnings);
    addUnmatched("exclude", settings.exclude(), warnings);
    for (String name : settings.order()) {
      if (!ranksSomething(name)
          && (classesOfEntries.containsKey(name) || spelling().nearMiss(name) != null)) {
        warnings.add(warning(ORDER, name));
      }
    }
    return warnings;
  }

  /** Returns the warnings for a check, which also reports the names of absent plugins. */
  public List<String> inOrder(List<String> order) {
    List<String> warnings = new ArrayList<>();
    for (String name : order) {
      if (!ranksSomething(name)) {
        warnings.add(warning(ORDER, name));
      }
    }
    return warnings;
  }

  /**
   * Returns the start of each warning about an {@code exclude} that does match one of these
   * classes. The check drops those warnings.
   */
  public static List<String> warningsRefutedBy(Set<String> classes, Settings settings) {
    return classes.stream()
        .map(name -> Settings.longestMatch(name, settings.exclude()))
        .filter(Objects::nonNull)
        .map(name -> LinkMessage.UNMATCHED_NAME.format("exclude", name))
        .toList();
  }

  private void addUnmatched(String setting, Set<String> names, List<String> warnings) {
    for (String name : new TreeSet<>(names)) {
      if (!classesAndPackages.contains(name) && !classesOfEntries.containsKey(name)) {
        warnings.add(warning(setting, name));
      }
    }
  }

  private boolean ranksSomething(String name) {
    return classesAndPackages.contains(name) || beforeRelocation.contains(name);
  }

  private String warning(String setting, String name) {
    if (setting.equals(ORDER) && classesOfEntries.containsKey(name)) {
      return LinkMessage.MEMBER_IN_ORDER.format(name, classesOfEntries.get(name));
    }
    String nearest = spelling().nearMiss(name);
    String meant = name.equals(nearest) ? null : nearest;
    return meant != null && Spelling.loosely(meant).equals(Spelling.loosely(name))
        ? LinkMessage.MISSPELT_NAME.format(setting, name, meant)
        : LinkMessage.UNMATCHED_NAME.format(setting, name) + Spelling.suggesting(meant);
  }

  private Spelling spelling() {
    if (spelling == null) {
      Set<String> names = new HashSet<>(classesAndPackages);
      names.addAll(beforeRelocation);
      names.addAll(classesOfEntries.keySet());
      spelling = new Spelling(names);
    }
    return spelling;
  }

  private static void addWithPrefixes(String name, Set<String> known) {
    int end = name.length();
    while (end > 0 && known.add(name.substring(0, end))) {
      end = name.lastIndexOf('.', end - 1);
    }
  }
}
