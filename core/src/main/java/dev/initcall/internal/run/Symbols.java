package dev.initcall.internal.run;

import dev.initcall.LinkException;
import dev.initcall.internal.link.Boxing;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.link.SymbolTable;
import dev.initcall.internal.link.TypeCopies;
import dev.initcall.internal.message.LinkMessage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks symbols up, and gets their values. */
public final class Symbols {
  private Symbols() {}

  /** Looks up the symbol that is named by its type. */
  public static <T> Optional<T> lookUp(RunState state, Class<T> type) {
    String name = Boxing.of(type).getName();
    Optional<T> value = lookUp(state, name, type);
    if (value.isPresent()) {
      return value;
    }
    String inRows = state.sections(type).nameInRows(name);
    return inRows.equals(name) ? value : lookUp(state, inRows, type);
  }

  /** Looks again if the module that it found the symbol in was unloaded or replaced meanwhile. */
  public static <T> Optional<T> lookUp(RunState state, String name, Class<T> type) {
    while (true) {
      LinkMap own = state.ownView(type);
      LinkMap map = state.requireComplete(own != null ? own : state.published());
      try {
        Optional<T> value = lookUp(state, map, name, type);
        if (own != null || map.equals(state.published())) {
          return value;
        }
      } catch (RuntimeException e) {
        if (own != null || map.equals(state.published())) {
          throw e;
        }
      }
    }
  }

  private static <T> Optional<T> lookUp(RunState state, LinkMap map, String name, Class<T> type) {
    List<String> duplicates = state.host().image().duplicateSymbols();
    if (!duplicates.isEmpty()) {
      throw LinkProblems.exception(duplicates);
    }
    Definition definition = new SymbolTable(map, state.host().settings()).get(name);
    if (definition == null) {
      return Optional.empty();
    }
    Class<T> boxed = Boxing.of(type);
    Class<?> exported = definition.type();
    if (exported != null && !boxed.isAssignableFrom(exported)) {
      String symbol = definition.describe(name);
      String clash = TypeCopies.describe("a look-up", symbol, boxed, exported);
      throw new LinkException(
          clash != null
              ? clash
              : LinkMessage.SYMBOL_READ_AS.format(symbol, type.getName(), definition.typeName()));
    }
    return Optional.ofNullable(boxed.cast(valueOf(state, name, definition)));
  }

  /** Returns null if its own initcall has not ended OK, or a strong import of it has failed. */
  static @Nullable Object valueOf(RunState state, String name, Definition definition) {
    if (!(definition instanceof Definition.Exported exported)) {
      return ((Definition.Provided) definition).value();
    }
    BoundEntry bound = new BoundEntry(state, exported.entry());
    Entry producer = exported.producer();
    if (producer != null ? !producer.hasSucceeded() : bound.omission() != null) {
      return null;
    }
    try {
      return bound.value();
    } catch (Throwable e) {
      throw bound.noValue(definition.describe(name), e);
    }
  }
}
