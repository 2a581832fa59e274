package dev.initcall.tool.inspect;

import dev.initcall.internal.link.Boxing;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.TypeNames;
import dev.initcall.tool.text.ToolMessage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Defines the symbols that an application says it will provide. Only their types are known. */
final class ProvidedSymbols {
  private ProvidedSymbols() {}

  /** Takes each option as {@code NAME} or {@code NAME=TYPE}, split at its last {@code =}. */
  static Map<String, Definition> of(List<String> options, LinkMap map, ClassLoader loader) {
    Map<String, Definition> symbols = new HashMap<>();
    for (String option : options) {
      String[] parts = option.strip().split("\\s*=\\s*(?=[^=]*$)", -1);
      Class<?> type =
          parts.length == 1 ? importedType(parts[0], map, loader) : load(parts[1], loader);
      if (type == null) {
        throw ToolMessage.PROVIDED_TYPE.refusal(option, parts[1]);
      }
      symbols.put(parts[0], new Definition.Provided(Boxing.of(type), parts[0]));
    }
    return symbols;
  }

  /** Returns the narrowest type that a symbol is imported as. */
  private static Class<?> importedType(String symbol, LinkMap map, ClassLoader loader) {
    return map.images().stream()
        .flatMap(image -> image.entries().stream())
        .filter(Entry::isPresent)
        .flatMap(entry -> entry.row().parameters().stream())
        .filter(wanted -> !wanted.isKernel() && wanted.symbol().equals(symbol))
        .<Class<?>>flatMap(wanted -> Stream.ofNullable(load(wanted.type(), loader)).map(Boxing::of))
        .reduce(Object.class, (chosen, next) -> chosen.isAssignableFrom(next) ? next : chosen);
  }

  /** Loads a type as source code or {@link Class#getName} spells it, or returns null. */
  private static @Nullable Class<?> load(String name, ClassLoader loader) {
    try {
      return TypeNames.load(name, loader);
    } catch (ClassNotFoundException | LinkageError e) {
      return null;
    }
  }
}
