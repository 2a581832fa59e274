package dev.initcall.internal.link;

import dev.initcall.internal.format.Parameter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A parameter, and what the link step bound it to.
 *
 * @param definition null for the kernel, and for a symbol that nothing defines
 */
public record Import(Parameter parameter, @Nullable Definition definition) {
  /**
   * Returns the initcalls that must end before this import has a value. The search follows the
   * imports of exports that are made on first use.
   */
  public Set<Entry> producers(boolean weakToo) {
    Set<Entry> producers = new LinkedHashSet<>();
    Set<Entry> seen = new HashSet<>();
    Deque<Import> open = new ArrayDeque<>(List.of(this));
    for (Import wanted = open.poll(); wanted != null; wanted = open.poll()) {
      if ((weakToo || !wanted.parameter.isWeak())
          && wanted.definition instanceof Definition.Exported exported
          && seen.add(exported.entry())) {
        Entry producer = exported.producer();
        if (producer != null) {
          producers.add(producer);
        } else {
          open.addAll(exported.entry().primary().imports());
        }
      }
    }
    return producers;
  }

  /** Names the symbol in a message. */
  @Override
  public String toString() {
    return "the symbol \"" + parameter.symbol() + "\"";
  }
}
