package dev.initcall.internal.link;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The link step. It selects rows, counts each entry once, sorts every section, and plans. */
public final class Linker {
  private final Settings settings;
  private final LinkMap earlier;
  private final ClassLoader loader;
  private final @Nullable String module;
  private final Map<String, Integer> ranks = new HashMap<>();
  private final Map<String, Entry> primaries = new HashMap<>();
  private final Map<String, Entry> initcallsByName = new HashMap<>();
  private final Set<String> identities = new HashSet<>();
  private final List<Entry> initcalls = new ArrayList<>();
  private final Map<String, List<Entry>> sections = new HashMap<>();
  private final Map<String, List<Entry>> excluded = new HashMap<>();

  /** The classes whose initcalls are all excluded. Their exit calls have nothing to undo. */
  private final Set<String> neverStarted = new HashSet<>();

  private final Map<String, String> substitutions;
  private final List<String> problems;
  private final List<String> warnings;

  private Linker(Discovery found, Settings settings, LinkMap earlier, @Nullable String module) {
    this.settings = settings;
    this.earlier = earlier;
    this.module = module;
    loader = found.loader();
    substitutions =
        settings.substituted().isEmpty()
            ? Map.of()
            : Substitutions.offReasons(found.tables(), settings);
    problems = new ArrayList<>(found.problems());
    warnings = new ArrayList<>(found.warnings());
    for (String name : settings.order()) {
      ranks.putIfAbsent(name, ranks.size());
    }
  }

  /**
   * Links the tables of the host or of one module. Whatever is wrong is listed in the image.
   *
   * @param earlier the images that start before this one; empty for the host
   * @param module the module's name, or null for the host
   */
  public static Image link(
      Discovery found, Settings settings, LinkMap earlier, @Nullable String module) {
    Linker linker = new Linker(found, settings, earlier, module);
    // Initcalls come first, so that each other entry can point at its own initcall.
    for (Table table : found.tables()) {
      linker.addRows(table, /* wantInitcalls= */ true);
    }
    for (int i = 0; i < linker.initcalls.size() && !linker.neverStarted.isEmpty(); i++) {
      linker.neverStarted.remove(linker.initcalls.get(i).row().owner());
    }
    for (Table table : found.tables()) {
      linker.addRows(table, /* wantInitcalls= */ false);
    }
    if (!settings.config().isEmpty()) {
      Switches.warnOfMisspellings(found.tables(), earlier, settings.config(), linker.warnings);
    }
    if (module == null && settings.namesEntries()) {
      linker.warnings.addAll(new UnmatchedNames(found.tables()).faultsOf(settings));
    }
    if (module == null && !settings.substituted().isEmpty()) {
      linker.warnings.addAll(Substitutions.unmatched(found.tables(), settings));
    }
    return linker.finish();
  }

  /**
   * Returns a key that is equal for two copies of one row: the entry and its section. For an
   * initcall it is only the entry, which has one level at most.
   */
  public static String identity(Row row) {
    return row.isInitcall() ? row.name() : row.name() + " " + row.section();
  }

  private void addRows(Table table, boolean wantInitcalls) {
    for (Row row : table.rows()) {
      if (wantInitcalls == row.isInitcall()) {
        List<Entry> entries = wantInitcalls ? initcalls : declare(row.section());
        if (module == null ? !settings.selects(row.name()) : settings.excludes(row.name())) {
          noteExcluded(table, row);
        } else if (admits(row)) {
          Entry entry = new Entry(table, row, rank(row), loader, module);
          entries.add(entry);
          if (row.hasAttributes() || !settings.services().isEmpty()) {
            applyAttributes(entry);
          }
        }
      }
    }
  }

  private boolean admits(Row row) {
    if (!neverStarted.isEmpty()
        && row.section().equals(Sections.EXIT_CALLS)
        && neverStarted.contains(row.owner())) {
      return false;
    }
    String identity = identity(row);
    if (module == null) {
      return identities.add(identity);
    }
    Image holder = earlier.holderOf(identity);
    // If a module bundles a copy of an entry that has started already, the earlier one counts. But
    // two modules may each bundle the macro that declares a section.
    return (holder == null || (holder.module() != null && row.isDeclaration()))
        && identities.add(identity);
  }

  private void noteExcluded(Table table, Row row) {
    if (row.isInitcall()) {
      neverStarted.add(row.owner());
    } else if (!row.isDeclaration()) {
      Entry entry = new Entry(table, row, rank(row), loader, module);
      entry.offReason =
          settings.excludes(row.name()) ? "exclude names it" : "include does not name it";
      NameIndex.add(excluded, row.section(), entry);
    }
  }

  /** Switches the entry off if need be, and joins it to the other rows of its class or method. */
  private void applyAttributes(Entry entry) {
    Row row = entry.row();
    if (!row.conditions().isEmpty()) {
      entry.offReason = Switches.decide(entry.table(), row, settings.config(), problems, warnings);
    }
    if (entry.offReason == null && !substitutions.isEmpty()) {
      entry.offReason = substitutions.get(identity(row));
    }
    entry.initcall = row.isInitcall() ? null : initcallNamed(row.name());
    // The processor cannot know which classes a services file lists too.
    boolean mayBeProvider = !settings.services().isEmpty() && row.isClass() && !row.isClassList();
    if (row.isShared() || row.isProduced() || mayBeProvider) {
      entry.primary = primaries.get(row.name());
      if (entry.primary != null) {
        entry.primary.isPrimaryOfOthers = true;
      } else if (entry.offReason == null || row.isInitcall()) {
        primaries.put(row.name(), entry);
      }
    }
  }

  private @Nullable Entry initcallNamed(String name) {
    if (initcallsByName.isEmpty()) {
      for (Entry initcall : initcalls) {
        initcallsByName.put(initcall.name(), initcall);
      }
    }
    return initcallsByName.get(name);
  }

  private Image finish() {
    Collections.sort(initcalls);
    for (List<Entry> section : sections.values()) {
      Collections.sort(section);
    }
    Image image = new Image(module, loader, initcalls, sections, excluded, problems, warnings);
    if (!sections.isEmpty() || anyRefersToOthers(initcalls)) {
      Planner.plan(image, earlier, settings);
    }
    return image;
  }

  private static boolean anyRefersToOthers(List<Entry> initcalls) {
    for (Entry initcall : initcalls) {
      if (refersToOthers(initcall)) {
        return true;
      }
    }
    return false;
  }

  static boolean refersToOthers(Entry entry) {
    Row row = entry.row();
    return row.hasAttributes()
        && entry.isPresent()
        && (row.hasParameters()
            || !row.after().isEmpty()
            || !row.needs().isEmpty()
            || !row.before().isEmpty());
  }

  private List<Entry> declare(String section) {
    List<Entry> entries = sections.get(section);
    if (entries == null) {
      entries = new ArrayList<>();
      sections.put(section, entries);
    }
    return entries;
  }

  /**
   * Returns the row's place in the link order. Relocation renames a class but does not change the
   * order file, so both names of the class are tried.
   */
  private int rank(Row row) {
    if (ranks.isEmpty()) {
      return 0;
    }
    String match = Settings.longestMatch(row.compiledOwner(), ranks.keySet());
    return ranks.getOrDefault(
        match != null ? match : Settings.longestMatch(row.owner(), ranks.keySet()),
        Integer.MAX_VALUE);
  }
}
