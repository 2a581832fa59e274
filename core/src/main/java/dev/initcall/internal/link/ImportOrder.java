package dev.initcall.internal.link;

import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.Cycles;
import dev.initcall.internal.message.LinkMessage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows imports through exports that have imports of their own. */
final class ImportOrder {
  private ImportOrder() {}

  /** Makes an initcall wait for the initcalls that produce its imports, and their imports. */
  static void addDependencies(Entry initcall, Dependencies dependencies) {
    for (Import wanted : initcall.imports()) {
      Set<Entry> needed = wanted.producers(/* weakToo= */ false);
      for (Entry producer : wanted.producers(/* weakToo= */ true)) {
        dependencies.depend(
            initcall, List.of(producer), needed.contains(producer), "imports " + wanted);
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
        member.addImportProblem(problem);
      }
    }
  }
}
