package dev.initcall.internal.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Puts steps in the order in which they run. Initcalls and exit calls go in the reverse of their
 * start, and values go last. Each step is preceded by the values and exit calls that use what it
 * stops, directly or not.
 */
public final class StopOrder {
  private final Map<UseNode, Step> stepOf = new HashMap<>();
  private final Map<UseNode, List<UseNode>> usersOf = new HashMap<>();

  /** Maps each node to the lowest stack position of an initcall that uses it, or that it is. */
  private final Map<UseNode, Integer> heldUntil = new HashMap<>();

  private final Set<UseNode> reached = new HashSet<>();
  private final Deque<Step> order = new ArrayDeque<>();

  private StopOrder(List<Step> stack) {
    Set<UseNode> indexed = new HashSet<>();
    Set<UseNode> held = new HashSet<>();
    for (int position = 0; position < stack.size(); position++) {
      Step step = stack.get(position);
      stepOf.put(step.node, step);
      for (UseNode user : step.node.addWithUsesTo(indexed)) {
        indexUses(user);
      }
      if (step.kind == Step.Kind.CLOSE_INITCALL) {
        for (UseNode node : step.node.addWithUsesTo(held)) {
          heldUntil.put(node, position);
        }
      }
    }
  }

  /** Takes the steps in the order in which they were added. */
  static Deque<Step> of(List<Step> stack) {
    StopOrder sorter = new StopOrder(stack);
    for (int position = stack.size() - 1; position >= 0; position--) {
      if (stack.get(position).kind != Step.Kind.CLOSE_VALUE) {
        sorter.addAfterItsUsers(stack.get(position), position);
      }
    }
    for (int position = stack.size() - 1; position >= 0; position--) {
      sorter.addAfterItsUsers(stack.get(position), 0);
    }
    return sorter.order;
  }

  private void indexUses(UseNode user) {
    for (UseNode used : user.uses) {
      List<UseNode> users = usersOf.getOrDefault(used, new ArrayList<>(1));
      users.add(user);
      usersOf.put(used, users);
    }
  }

  /**
   * Walks depth first, without recursion because chains can be long. It passes over what an
   * initcall further down the stack still holds, so that initcalls keep their order.
   */
  private void addAfterItsUsers(Step step, int position) {
    Deque<UseNode> path = new ArrayDeque<>();
    Deque<Deque<UseNode>> usersLeft = new ArrayDeque<>();
    if (reached.add(step.node)) {
      path.push(step.node);
      usersLeft.push(latestUsersFirst(step.node));
    }
    while (!path.isEmpty()) {
      UseNode user = usersLeft.element().poll();
      if (user == null) {
        usersLeft.pop();
        Step ready = stepOf.get(path.pop());
        if (ready != null) {
          order.add(ready);
        }
      } else if (heldUntil.getOrDefault(user, position) >= position && reached.add(user)) {
        path.push(user);
        usersLeft.push(latestUsersFirst(user));
      }
    }
  }

  private Deque<UseNode> latestUsersFirst(UseNode node) {
    Step step = stepOf.get(node);
    Deque<UseNode> users = new ArrayDeque<>();
    for (UseNode stopped : step == null ? List.of(node) : step.stops) {
      for (UseNode user : usersOf.getOrDefault(stopped, List.of())) {
        users.push(user);
      }
    }
    return users;
  }
}
