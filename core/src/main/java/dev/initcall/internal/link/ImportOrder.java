package dev.initcall.internal.link;

import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.Cycles;
import dev.initcall.internal.message.LinkMessage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows imports through exports that have imports of their own. */
final class ImportOrder {
  private ImportOrder() {}

  /** Makes an initcall wait for the initcalls that produce its imports, and their imports. */
  static void addDependencies(Entry initcall, Dependencies dependencies) {
    for (Import wanted : initcall.imports()) {
      String relation = "imports the symbol \"" + wanted.parameter().symbol() + "\"";
      Set<Entry> needed = producers(wanted, false);
      for (Entry producer : producers(wanted, true)) {
        dependencies.depend(initcall, List.of(producer), needed.contains(producer), relation);
      }
    }
  }

  /** Reports exports that import each other, none of which could be constructed first. */
  static void checkCycles(List<Entry> importers, List<String> problems) {
    Map<Entry, List<Entry>> graph = new LinkedHashMap<>();
    for (Entry importer : importers) {
      if (importer.row().section().equals(Sections.SYMBOLS)) {
        List<Entry> targets = new ArrayList<>();
        for (Import wanted : importer.imports()) {
          if (wanted.definition() instanceof Definition.Exported exported) {
            targets.add(exported.entry().primary());
          }
        }
        graph.put(importer.primary(), targets);
      }
    }
    for (List<Entry> cycle : graph.isEmpty() ? List.<List<Entry>>of() : Cycles.in(graph)) {
      String problem = LinkMessage.DEPENDENCY_CYCLE.format(Cycles.describe(cycle, graph));
      problems.add(problem);
      for (Entry member : cycle) {
        Prerequisites.of(member).problems.add(problem);
      }
    }
  }

  private static Set<Entry> producers(Import first, boolean weakToo) {
    Set<Entry> producers = new LinkedHashSet<>();
    Set<Entry> seen = new HashSet<>();
    Deque<Import> open = new ArrayDeque<>();
    open.add(first);
    while (!open.isEmpty()) {
      Import wanted = open.remove();
      if ((weakToo || !wanted.parameter().isWeak())
          && wanted.definition() instanceof Definition.Exported exported
          && seen.add(exported.entry())) {
        Entry producer = exported.producer();
        if (producer != null) {
          producers.add(producer);
        } else {
          open.addAll(exported.entry().imports());
        }
      }
    }
    return producers;
  }
}
