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
import java.util.Objects;
import java.util.Set;

/** Follows imports through exports that have imports of their own. */
final class ImportOrder {
  private final LinkMap earlier;
  private final Map<Entry, Prerequisites> own;

  ImportOrder(LinkMap earlier, Map<Entry, Prerequisites> own) {
    this.earlier = earlier;
    this.own = own;
  }

  /** Makes an initcall wait for the initcalls that produce its imports, and their imports. */
  void addDependencies(Entry initcall, Dependencies dependencies) {
    for (Import wanted : importsOf(initcall)) {
      String relation = "imports the symbol \"" + wanted.parameter().symbol() + "\"";
      Set<Entry> needed = producers(wanted, false);
      for (Entry producer : producers(wanted, true)) {
        dependencies.depend(initcall, List.of(producer), needed.contains(producer), relation);
      }
    }
  }

  /** Reports exports that import each other, none of which could be constructed first. */
  void checkCycles(List<Entry> importers, List<String> problems) {
    Map<Entry, List<Entry>> graph = new LinkedHashMap<>();
    for (Entry importer : importers) {
      if (importer.row().section().equals(Sections.SYMBOLS)) {
        List<Entry> targets = new ArrayList<>();
        for (Import wanted : importsOf(importer)) {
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
        Objects.requireNonNull(own.get(member)).problems.add(problem);
      }
    }
  }

  private Set<Entry> producers(Import first, boolean weakToo) {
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
          open.addAll(importsOf(exported.entry()));
        }
      }
    }
    return producers;
  }

  private List<Import> importsOf(Entry entry) {
    Prerequisites found = own.get(entry);
    if (found == null && entry.row().hasParameters()) {
      for (Image image : earlier.images()) {
        found = found != null ? found : image.prerequisites(entry);
      }
    }
    return found == null ? List.of() : found.imports;
  }
}
