package dev.initcall.internal.link;

import dev.initcall.internal.format.Sections;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** The second half of linking: resolves what entries refer to, and fixes the run order. */
final class Planner {
  private Planner() {}

  static Image plan(Image own, LinkMap earlier, Settings settings) {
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
    List<String> duplicates =
        own.section(Sections.SYMBOLS).isEmpty() ? List.of() : SymbolTable.duplicates(own, whole);
    problems.addAll(duplicates);

    Map<Entry, Prerequisites> prerequisites = new HashMap<>();
    List<String> unmatched = new ArrayList<>();
    List<Entry> order = own.initcalls();
    if (!referring.isEmpty()) {
      Dependencies dependencies = new Dependencies(own, whole, prerequisites, problems, unmatched);
      for (Entry entry : referring) {
        dependencies.resolve(entry);
      }
      new SymbolResolver(whole, settings, dependencies).resolve(referring, problems);
      ImportOrder imports = new ImportOrder(earlier, prerequisites);
      imports.checkCycles(referring, problems);
      for (Entry entry : referring) {
        if (entry.slot() != Sections.NO_SLOT) {
          imports.addDependencies(entry, dependencies);
        }
      }
      order = RunOrder.of(own.levels(), prerequisites, problems);
    }
    return new Image(
        own,
        new Plan(
            List.copyOf(order),
            prerequisites,
            List.copyOf(new LinkedHashSet<>(problems)),
            List.copyOf(duplicates),
            List.copyOf(unmatched)));
  }
}
