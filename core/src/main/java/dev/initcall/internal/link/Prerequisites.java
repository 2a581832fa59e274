package dev.initcall.internal.link;

import java.util.ArrayList;
import java.util.List;

/** What an entry waits for and is passed. It is fixed once the entry is linked. */
public final class Prerequisites {
  List<Entry> waitsFor = new ArrayList<>(1);
  List<String> needs = new ArrayList<>(0);
  List<Import> imports = new ArrayList<>(0);
  List<String> problems = new ArrayList<>(0);

  private Prerequisites() {}

  /** Returns those of an entry that is being linked, and gives it some if it has none yet. */
  static Prerequisites of(Entry entry) {
    if (entry.prerequisites == null) {
      entry.prerequisites = new Prerequisites();
    }
    return entry.prerequisites;
  }

  /** Immutable lists are also smaller, which counts in an image of many entries. */
  void freeze() {
    waitsFor = List.copyOf(waitsFor);
    needs = List.copyOf(needs);
    imports = List.copyOf(imports);
    problems = List.copyOf(problems);
  }

  /** Returns the initcalls of the same image that must have ended first. */
  public List<Entry> waitsFor() {
    return waitsFor;
  }

  /**
   * Returns the entry names of the initcalls that must have ended {@code OK}; one may be absent.
   * They are names, because an entry would keep its module's class loader after an unload.
   */
  public List<String> needs() {
    return needs;
  }

  /** Returns the link problems of these imports, which a look-up without a boot can meet. */
  public List<String> problems() {
    return problems;
  }

  /** Returns one import for each parameter: the constructor's, and then the method's. */
  public List<Import> imports() {
    return imports;
  }
}
