package dev.initcall.internal.run;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * One entry in the graph of who uses whom, which decides the order of the shutdown. A node does not
 * refer to its entry, so a value that once used a module does not keep that module in memory. The
 * {@link StepStack}'s monitor guards the fields.
 */
final class UseNode {
  /** What the entry imported, or looked up while it was started or constructed. */
  final Set<UseNode> uses = new LinkedHashSet<>(2);

  boolean isClosed;

  /** Adds this node and all that it uses, directly or not, and returns those that were new. */
  List<UseNode> collectSelfAndUsed(Set<UseNode> seen) {
    List<UseNode> added = new ArrayList<>();
    if (seen.add(this)) {
      added.add(this);
    }
    for (int i = 0; i < added.size(); i++) {
      for (UseNode used : added.get(i).uses) {
        if (seen.add(used)) {
          added.add(used);
        }
      }
    }
    return added;
  }
}
