package dev.initcall.internal.link;

import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.LinkMessage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Turns the names in {@code after}, {@code before} and {@code needs} into the initcalls that they
 * mean.
 */
final class Dependencies {
  private final Set<Entry> own;
  private final LinkMap whole;

  private final List<String> problems;

  /** The messages about names that match no initcall. */
  final List<String> unmatched = new ArrayList<>();

  Dependencies(Image own, LinkMap whole, List<String> problems) {
    this.own = new HashSet<>(own.initcalls());
    this.whole = whole;
    this.problems = problems;
  }

  void resolve(Entry initcall) {
    for (String name : initcall.row().after()) {
      List<Entry> targets = named(name);
      if (targets.isEmpty()) {
        unmatched.add(LinkMessage.ORDERED_BY_NOTHING.format(initcall, "after " + name));
      }
      depend(initcall, targets, /* needed= */ false, "runs after " + name);
    }
    for (String name : initcall.row().before()) {
      precede(initcall, name);
    }
    for (String name : initcall.row().needs()) {
      List<Entry> targets = named(name);
      if (targets.isEmpty()) {
        initcall.addNeed(name);
        unmatched.add(LinkMessage.NEEDS_ABSENT.format(initcall, name));
      }
      depend(initcall, targets, /* needed= */ true, "needs " + name);
    }
  }

  /**
   * Makes an initcall wait for those of the targets that are not in a later level.
   *
   * @param needed whether they must also succeed
   * @param relation completes "the initcall ..." in a message
   */
  void depend(Entry initcall, List<Entry> targets, boolean needed, String relation) {
    Entry later = null;
    boolean reached = false;
    for (Entry target : targets) {
      if (target.equals(initcall) && targets.size() > 1) {
        continue; // An initcall that names its own class means the other initcalls there.
      }
      // A module's initcalls run after those of earlier images, whatever the levels.
      if (target.slot() > initcall.slot() && own.contains(target)) {
        later = later == null || !later.isPresent() ? target : later;
        continue;
      }
      reached = true;
      if (target.isPresent() && own.contains(target)) {
        initcall.addWaitFor(target);
      }
      if (needed) {
        initcall.addNeed(target.name());
      }
    }
    if (reached || later == null) {
      return;
    }
    if (later.isPresent()) {
      problems.add(
          LinkMessage.DEPENDS_ON_LATER_LEVEL.format(
              initcall.describe(), levelOf(initcall), relation, later.describe(), levelOf(later)));
    } else if (needed) {
      initcall.addNeed(later.name());
    }
  }

  /** Makes those of the named initcalls that are still to run wait for this one. */
  private void precede(Entry initcall, String name) {
    List<Entry> targets = named(name);
    if (targets.isEmpty()) {
      unmatched.add(LinkMessage.ORDERED_BY_NOTHING.format(initcall, "before " + name));
    }
    Entry earlier = null;
    boolean reached = false;
    for (Entry target : targets) {
      if (!target.isPresent() || (target.equals(initcall) && targets.size() > 1)) {
        continue;
      }
      if (target.slot() < initcall.slot() || !own.contains(target)) {
        earlier = target;
      } else {
        reached = true;
        target.addWaitFor(initcall);
      }
    }
    if (earlier != null && !reached) {
      String when =
          own.contains(earlier)
              ? "is in the earlier level " + levelOf(earlier)
              : "starts before this module";
      problems.add(
          LinkMessage.BEFORE_WHAT_HAS_RUN.format(
              initcall.describe(), levelOf(initcall), earlier.describe(), when));
    }
  }

  /** Returns the initcalls that a name means. A nested class may be written with {@code $}. */
  private List<Entry> named(String name) {
    List<Entry> exact = whole.initcallsNamed(name);
    return exact.isEmpty() ? whole.initcallsNamed(name.replace('$', '.')) : exact;
  }

  private static String levelOf(Entry initcall) {
    return Sections.levelName(initcall.row().section());
  }
}
