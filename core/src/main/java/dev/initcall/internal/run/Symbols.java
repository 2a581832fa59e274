package dev.initcall.internal.run;

import dev.initcall.LinkException;
import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.link.Boxing;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Import;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.link.SymbolTable;
import dev.initcall.internal.link.TypeCopies;
import dev.initcall.internal.message.LinkMessage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gets the values of symbols, for a look-up and for an entry's parameters. */
public final class Symbols {
  private Symbols() {}

  /** Looks up the symbol that is named by its type. */
  public static <T> Optional<T> lookUp(RunState state, Class<T> type) {
    String name = Boxing.of(type).getName();
    Optional<T> value = lookUp(state, name, type);
    if (value.isPresent()) {
      return value;
    }
    String inRows = state.sections().nameInRows(name);
    return inRows.equals(name) ? value : lookUp(state, inRows, type);
  }

  /** Looks again if the module that it found the symbol in was unloaded or replaced meanwhile. */
  public static <T> Optional<T> lookUp(RunState state, String name, Class<T> type) {
    while (true) {
      LinkMap map = state.whole(state.visible());
      try {
        Optional<T> value = lookUp(state, map, name, type);
        if (value.isPresent() || map.equals(state.visible())) {
          return value;
        }
      } catch (RuntimeException e) {
        if (map.equals(state.visible())) {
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

  public static @Nullable Object[] arguments(RunState state, List<Import> imports) {
    @Nullable Object[] args = new Object[imports.size()];
    for (int i = 0; i < args.length; i++) {
      Parameter parameter = imports.get(i).parameter();
      Definition definition = imports.get(i).definition();
      Object value = definition == null ? null : valueOf(state, parameter.symbol(), definition);
      args[i] =
          parameter.isKernel()
              ? state.kernel()
              : parameter.isWeak() ? Optional.ofNullable(value) : value;
    }
    return args;
  }

  /** Returns null if its own initcall has not ended OK, or a strong import of it has failed. */
  private static @Nullable Object valueOf(RunState state, String name, Definition definition) {
    if (!(definition instanceof Definition.Exported exported)) {
      return ((Definition.Provided) definition).value();
    }
    Served served = new Served(state, exported.entry());
    Entry producer = exported.producer();
    if (producer != null ? !state.hasSucceeded(producer) : served.omission() != null) {
      return null;
    }
    try {
      return served.value();
    } catch (Throwable e) {
      throw served.noValue(definition.describe(name), e);
    }
  }
}
