package dev.initcall.internal.link;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.LinkMessage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One type's section, linked by itself for a library. Its entries refer to no others, so of the
 * link step only this is left: count each entry once, apply its conditions, and sort.
 */
public final class LibrarySection {
  /** A library may read its section for each request, so each warning is logged only once. */
  private static final Set<String> LOGGED = ConcurrentHashMap.newKeySet();

  private final Discovery found;
  private final Set<String> names = new HashSet<>();
  private final List<Entry> all = new ArrayList<>();
  private final List<Entry> present = new ArrayList<>();
  private final Map<String, String> omitted = new LinkedHashMap<>();

  public LibrarySection(Class<?> type, ClassLoader loader) {
    found = Discovery.of(loader);
    Set<String> initcalls = new HashSet<>();
    String section = null;
    for (Table table : found.tables()) {
      for (Row row : table.rows()) {
        if (row.section().equals(type.getName())) {
          section = type.getName();
        } else if (row.isInitcall()) {
          initcalls.add(row.name());
        }
      }
    }
    if (section == null) {
      section = TypeNames.renamed(found.tables()).getOrDefault(type.getName(), type.getName());
    }
    for (Table table : found.tables()) {
      addRows(table, section, initcalls);
    }
    for (Table table : new Services(found, type, names).findAll()) {
      addRows(table, type.getName(), Set.of());
    }
    Collections.sort(all);
    for (Entry entry : all) {
      if (entry.offReason() == null) {
        present.add(entry);
      } else {
        omitted.put(entry.name(), entry.offReason());
      }
    }
    logOnce(found.problems());
    logOnce(found.warnings());
  }

  public List<Entry> entries() {
    return present;
  }

  public Map<String, String> omitted() {
    return Collections.unmodifiableMap(omitted);
  }

  private void addRows(Table table, String section, Set<String> initcalls) {

    for (Row row : table.rows()) {
      if (row.section().equals(section) && !row.isDeclaration() && names.add(row.name())) {
        String off =
            row.conditions().isEmpty()
                ? null
                : Switches.decide(table, row, Map.of(), found.problems(), found.warnings());
        if (off == null && (row.hasParameters() || initcalls.contains(row.name()))) {
          off = "it needs a kernel, for its " + (row.hasParameters() ? "parameters" : "initcall");
          found.warnings().add(LinkMessage.NEEDS_KERNEL.format(table.describe(row), off));
        }
        Entry entry = new Entry(table, row, 0, found.loader(), null);
        entry.offReason = off;
        all.add(entry);
      }
    }
  }

  private static void logOnce(List<String> messages) {
    for (String message : messages) {
      if (LOGGED.add(message)) {
        Log.warning(message);
      }
    }
  }
}
