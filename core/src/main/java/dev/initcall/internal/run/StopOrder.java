package dev.initcall.internal.run;

import dev.initcall.internal.link.Entry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Puts steps in the order in which they run. Initcalls and exit calls go in the reverse of their
 * start. A module's values go after its own calls, and the host's values go last. Each step is
 * preceded by the values and exit calls that use what it stops, directly or not.
 */
public final class StopOrder {
  private final List<Step> stack;
  private final Map<UseNode, Integer> positions = new HashMap<>();
  private final Map<UseNode, List<UseNode>> usersOf = new HashMap<>();

  /** Maps each node to the lowest stack position of an initcall that uses it, or that it is. */
  private final Map<UseNode, Integer> heldUntil = new HashMap<>();

  private final Set<UseNode> reached = new HashSet<>();
  private final Deque<Step> order = new ArrayDeque<>();

  /**
   * A node whose users are being walked.
   *
   * @param limit the walk passes over whatever an initcall below this stack position still uses
   */
  public record Visit(@Nullable Step step, int limit, Deque<UseNode> usersLeft) {}

  private StopOrder(List<Step> stack) {
    this.stack = stack;
    Set<UseNode> indexed = new HashSet<>();
    Set<UseNode> held = new HashSet<>();
    for (int position = 0; position < stack.size(); position++) {
      Step step = stack.get(position);
      positions.put(step.node, position);
      for (UseNode user : step.node.collectSelfAndUsed(indexed)) {
        indexUses(user);
      }
      if (step.initcall != null) {
        for (UseNode node : step.initcall.collectSelfAndUsed(held)) {
          heldUntil.put(node, position);
        }
      }
    }
  }

  /** Takes the steps in the order in which they were added. */
  static Deque<Step> of(List<Step> stack) {
    StopOrder sorter = new StopOrder(stack);
    ClassLoader stopping = null;
    for (int position = stack.size() - 1; position >= 0; position--) {
      Step call = stack.get(position);
      if (call.kind != Step.Kind.CLOSE_VALUE) {
        if (!call.entry.contextLoader().equals(stopping)) {
          sorter.addValuesOfModules(stopping, call.entry.module() == null, position);
          stopping = call.entry.contextLoader();
        }
        sorter.addAfterItsUsers(call, position);
      }
    }
    for (int position = stack.size() - 1; position >= 0; position--) {
      sorter.addAfterItsUsers(stack.get(position), 0);
    }
    return sorter.order;
  }

  /**
   * Adds the values of the module whose calls have stopped, or of all modules if the host is next.
   */
  private void addValuesOfModules(@Nullable ClassLoader stopped, boolean hostIsNext, int limit) {
    for (int position = stack.size() - 1; position >= 0; position--) {
      Entry entry = stack.get(position).entry;
      if (entry.module() != null && (hostIsNext || entry.contextLoader().equals(stopped))) {
        addAfterItsUsers(stack.get(position), limit);
      }
    }
  }

  private void indexUses(UseNode user) {
    for (UseNode used : user.uses) {
      List<UseNode> users = usersOf.getOrDefault(used, new ArrayList<>(1));
      users.add(user);
      usersOf.put(used, users);
    }
  }

  /** Walks depth first, without recursion because chains can be long. */
  private void addAfterItsUsers(Step step, int limit) {
    Deque<Visit> path = new ArrayDeque<>();
    if (reached.add(step.node)) {
      path.push(visit(step.node, limit));
    }
    while (!path.isEmpty()) {
      Visit current = path.element();
      UseNode user = current.usersLeft().poll();
      if (user == null) {
        path.pop();
        if (current.step() != null) {
          order.add(current.step());
        }
      } else if (heldUntil.getOrDefault(user, current.limit()) >= current.limit()
          && reached.add(user)) {
        path.push(visit(user, current.limit()));
      }
    }
  }

  private Visit visit(UseNode node, int limit) {
    Integer position = positions.get(node);
    Step step = position == null ? null : stack.get(position);
    Deque<UseNode> latestFirst = new ArrayDeque<>();
    for (UseNode stopped : step == null ? List.of(node) : step.stops) {
      for (UseNode user : usersOf.getOrDefault(stopped, List.of())) {
        if (position == null || !isEarlierExitCallOfClass(user, position)) {
          latestFirst.push(user);
        }
      }
    }
    if (position != null && isOnlyEndOfItsInitcall(stack.get(position))) {
      // If this runs early, the later initcalls that use its class must stop early too.
      return new Visit(step, Math.min(limit, position), latestFirst);
    }
    return new Visit(step, limit, latestFirst);
  }

  /** Returns whether the step is an exit call whose initcall has nothing to close. */
  private boolean isOnlyEndOfItsInitcall(Step step) {
    return step.initcall != null && !positions.containsKey(step.initcall);
  }

  /** The exit calls of one class all use that class, and must keep their order all the same. */
  private boolean isEarlierExitCallOfClass(UseNode user, int position) {
    int earlier = positions.getOrDefault(user, position);
    Step step = stack.get(position);
    return earlier < position
        && step.kind == Step.Kind.EXIT_CALL
        && stack.get(earlier).kind == Step.Kind.EXIT_CALL
        && stack.get(earlier).entry.row().owner().equals(step.entry.row().owner());
  }
}
