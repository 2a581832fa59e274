package dev.initcall.internal.link;

import java.util.List;
import java.util.Map;

/** What {@link Planner} adds to an image; the methods of {@link Image} explain each part. */
record Plan(
    List<Entry> order,
    Map<Entry, Prerequisites> prerequisites,
    List<String> problems,
    List<String> duplicateSymbols,
    List<String> unmatched) {
  Plan {
    for (Prerequisites each : prerequisites.values()) {
      each.freeze();
    }
  }
}
