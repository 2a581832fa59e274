package dev.initcall.link;

import dev.initcall.internal.format.Sections;
import dev.initcall.rules.TableFormat;
import dev.initcall.table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The second half of linking: resolves what initcalls refer to, and fixes their run order. */
public final class Plan {
  private final List<Entry> order;
  private final List<String> problems;
  private final List<String> unmatched = new ArrayList<>();

  /**
   * Plans the initcalls of one image.
   *
   * @param own the host, or a module
   * @param whole that image, joined with all that has started before it
   * @param provided the symbols that the program defines itself
   */
  public Plan(Image own, Image whole, Map<String, Definition> provided) {
    problems = new ArrayList<>(own.problems());
    for (String section : own.sectionNames()) {
      if (!Sections.isBuiltIn(section)) {
        SectionTypes.checkDeclarations(section, whole.section(section), problems);
      }
    }
    List<Entry> referring = referring(own.initcalls());
    if (referring.isEmpty() && own.section(TableFormat.SYMBOL_SECTION).isEmpty()) {
      order = own.initcalls();
      return;
    }
    Dependencies dependencies = new Dependencies(own, whole, problems, unmatched);
    boolean imports = false;
    for (Entry initcall : referring) {
      dependencies.resolve(initcall);
      imports |= takesArguments(initcall.row());
    }
    if (imports || !own.section(TableFormat.SYMBOL_SECTION).isEmpty()) {
      new SymbolResolver(whole.symbols(provided), dependencies, problems).resolve(referring);
    }
    order = RunOrder.of(own.initcalls(), problems);
  }

  /** The initcalls of each level that has any, in the order in which a serial boot runs them. */
  public List<List<Entry>> levels() {
    return levelsOf(order);
  }

  /** Everything that forbids the boot. */
  public List<String> problems() {
    return problems;
  }

  /** Warnings about {@code after} and {@code needs} names that match nothing, which is legal. */
  public List<String> unmatched() {
    return unmatched;
  }

  static List<List<Entry>> levelsOf(List<Entry> initcalls) {
    List<List<Entry>> levels = new ArrayList<>();
    List<Entry> level = new ArrayList<>();
    int slot = Sections.NO_SLOT;
    for (Entry initcall : initcalls) {
      if (initcall.slot() != slot) {
        slot = initcall.slot();
        level = new ArrayList<>();
        levels.add(level);
      }
      level.add(initcall);
    }
    return levels;
  }

  private static List<Entry> referring(List<Entry> initcalls) {
    List<Entry> referring = new ArrayList<>();
    for (Entry initcall : initcalls) {
      Row row = initcall.row();
      if (row.hasAttributes() && initcall.isPresent()) {
        if (row.has(TableFormat.AFTER) || row.has(TableFormat.NEEDS) || takesArguments(row)) {
          referring.add(initcall);
        }
      }
    }
    return referring;
  }

  private static boolean takesArguments(Row row) {
    return row.has(TableFormat.IMPORT) || row.has(TableFormat.KERNEL);
  }
}
