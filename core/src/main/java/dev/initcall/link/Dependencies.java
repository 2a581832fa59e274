package dev.initcall.link;

import dev.initcall.internal.format.Sections;
import dev.initcall.rules.TableFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns the names in {@code after} and {@code needs} into the initcalls that they mean. */
final class Dependencies {
  private final Map<String, List<Entry>> byName = new HashMap<>();
  private final Set<Entry> own;
  private final List<String> problems;
  private final List<String> unmatched;

  Dependencies(Image own, Image whole, List<String> problems, List<String> unmatched) {
    this.own = new HashSet<>(own.initcalls());
    this.problems = problems;
    this.unmatched = unmatched;
    for (Entry initcall : whole.initcalls()) {
      index(initcall.row().owner(), initcall);
      if (!initcall.row().is(TableFormat.CLASS)) {
        index(initcall.name(), initcall);
      }
    }
  }

  void resolve(Entry initcall) {
    for (String name : initcall.row().classNames(TableFormat.AFTER)) {
      List<Entry> targets = named(name);
      if (targets.isEmpty()) {
        unmatched.add(
            initcall + " runs after " + name + ", which matches no initcall; check the name");
      }
      depend(initcall, targets, false, "runs after " + name);
    }
    for (String name : initcall.row().classNames(TableFormat.NEEDS)) {
      List<Entry> targets = named(name);
      if (targets.isEmpty()) {
        Prerequisites.of(initcall).unsatisfiable = "it needs " + name + ", which is absent";
        unmatched.add(initcall + " needs " + name + ", which is absent; it will be skipped");
      }
      depend(initcall, targets, true, "needs " + name);
    }
  }

  /** The initcalls of a class, or the one of that entry name. Nested classes may use {@code $}. */
  List<Entry> named(String name) {
    List<Entry> exact = byName.get(name);
    return exact != null ? exact : byName.getOrDefault(name.replace('$', '.'), List.of());
  }

  /**
   * Makes an initcall wait for those of the targets that are not in a later level.
   *
   * @param needed whether they must also succeed
   * @param relation completes "the initcall ..." in a message
   */
  void depend(Entry initcall, List<Entry> targets, boolean needed, String relation) {
    Prerequisites prerequisites = Prerequisites.of(initcall);
    Entry later = null;
    boolean reached = false;
    for (Entry target : targets) {
      if (target.equals(initcall) && targets.size() > 1) {
        continue; // Naming one's own class means its other initcalls.
      }
      // A module's initcalls run after everything else, whatever the levels.
      if (target.slot() > initcall.slot() && own.contains(target)) {
        later = later == null || !later.isPresent() ? target : later;
        continue;
      }
      reached = true;
      if (target.isPresent() && own.contains(target)) {
        prerequisites.waitsFor.add(target);
      }
      if (needed) {
        prerequisites.needs.add(target);
      }
    }
    if (reached || later == null) {
      return;
    }
    if (later.isPresent()) {
      problems.add(laterLevel(initcall, relation, later));
    } else if (needed) {
      prerequisites.needs.add(later);
    }
  }

  private static String laterLevel(Entry initcall, String relation, Entry later) {
    return initcall.row()
        + " in level "
        + Sections.levelName(initcall.row().section())
        + " "
        + relation
        + ", but "
        + later.row()
        + " is in the later level "
        + Sections.levelName(later.row().section())
        + "; change one of the levels, or drop the dependency";
  }

  private void index(String name, Entry initcall) {
    List<Entry> entries = byName.get(name);
    if (entries == null) {
      entries = new ArrayList<>(1);
      byName.put(name, entries);
    }
    entries.add(initcall);
  }
}
