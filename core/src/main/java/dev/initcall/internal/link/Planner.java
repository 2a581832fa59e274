package dev.initcall.internal.link;

import dev.initcall.internal.format.Sections;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.TreeSet;

/** The second half of linking: resolves what entries refer to, and fixes the run order. */
final class Planner {
  private Planner() {}

  static void plan(Image own, LinkMap earlier, Settings settings) {
    List<String> problems = new ArrayList<>(own.tableProblems());
    for (String section : new TreeSet<>(own.sectionNames())) {
      if (!Sections.isBuiltIn(section)) {
        SectionTypes.checkDeclarations(section, earlier, own.section(section), problems);
      }
    }
    List<Entry> referring = new ArrayList<>();
    for (Entry entry : own.entries()) {
      if (Linker.refersToOthers(entry)) {
        referring.add(entry);
      }
    }
    LinkMap whole = earlier.with(own);
    if (!own.section(Sections.SYMBOLS).isEmpty()) {
      own.duplicateSymbols = List.copyOf(SymbolTable.duplicates(own, whole));
      problems.addAll(own.duplicateSymbols);
    }
    if (!referring.isEmpty()) {
      Dependencies dependencies = new Dependencies(own, whole, problems);
      for (Entry entry : referring) {
        dependencies.resolve(entry);
      }
      new SymbolResolver(whole, settings).resolve(referring, problems);
      ImportOrder.checkCycles(referring, problems);
      for (Entry entry : referring) {
        if (entry.row().isInitcall()) {
          ImportOrder.addDependencies(entry, dependencies);
        }
      }
      own.initcalls = List.copyOf(ReadyQueue.serialOrder(own.levels(), problems));
      own.unmatched = List.copyOf(dependencies.unmatched);
      own.dropIndex();
    }
    own.problems = List.copyOf(new LinkedHashSet<>(problems));
  }
}
