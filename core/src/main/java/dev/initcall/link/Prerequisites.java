package dev.initcall.link;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the link step resolved for one initcall: whom it waits for, and what it is passed. */
public final class Prerequisites {
  final List<Entry> waitsFor = new ArrayList<>(1);
  final List<Entry> needs = new ArrayList<>(0);
  final List<Import> imports = new ArrayList<>(0);
  @Nullable String unsatisfiable;

  private Prerequisites() {}

  static Prerequisites of(Entry initcall) {
    if (initcall.prerequisites == null) {
      initcall.prerequisites = new Prerequisites();
    }
    return initcall.prerequisites;
  }

  /** One for each parameter: the constructor's, and then the method's. */
  public List<Import> imports() {
    return imports;
  }

  /** Why the call cannot run now that its turn has come, or null if it can. */
  public @Nullable String unmet() {
    for (Entry needed : needs) {
      if (!needed.hasStarted()) {
        String off = needed.offReason();
        return "it needs "
            + needed
            + (off == null ? ", which did not end OK" : ", which is switched off: " + off);
      }
    }
    return unsatisfiable;
  }
}
