package dev.initcall.tool.inspect;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.SymbolList.Mention;
import dev.initcall.tool.text.ToolMessage;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the types of the symbols that an application says it will provide. */
final class ProvidedSymbols {
  private ProvidedSymbols() {}

  /**
   * Returns each symbol's type. One without a type gets the narrowest that it is imported as.
   *
   * @param options each {@code NAME} or {@code NAME=TYPE}
   * @param mentions the application's definitions and uses of symbols
   */
  static Map<String, Class<?>> types(
      List<String> options, List<Mention> mentions, ClassLoader loader) throws BadInputException {
    Map<String, Class<?>> types = new HashMap<>();
    for (String option : options) {
      int equals = option.lastIndexOf('=');
      if (equals < 0) {
        types.put(option.strip(), importedType(option.strip(), mentions, loader));
      } else {
        String type = option.substring(equals + 1).strip();
        types.put(
            option.substring(0, equals).strip(),
            load(type, loader).orElseThrow(() -> ToolMessage.PROVIDED_TYPE.refusal(option, type)));
      }
    }
    return types;
  }

  private static Class<?> importedType(String symbol, List<Mention> mentions, ClassLoader loader) {
    return mentions.stream()
        .filter(mention -> mention.isUse() && mention.symbol().equals(symbol))
        .flatMap(mention -> load(mention.type(), loader).stream())
        .reduce(Object.class, (chosen, next) -> chosen.isAssignableFrom(next) ? next : chosen);
  }

  /** Takes a name as source code or {@link Class#getName} spells it, and boxes a primitive. */
  private static Optional<Class<?>> load(String name, ClassLoader loader) {
    return Stream.<Class<?>>of(
            boolean.class,
            byte.class,
            char.class,
            short.class,
            int.class,
            long.class,
            float.class,
            double.class)
        .filter(primitive -> primitive.getName().equals(name.replace("[]", "")))
        .findFirst()
        .or(() -> loadClass(name.replace("[]", ""), loader))
        .map(element -> withDimensions(element, name))
        .map(type -> MethodType.methodType(type).wrap().returnType());
  }

  private static Class<?> withDimensions(Class<?> type, String name) {
    return name.endsWith("[]")
        ? withDimensions(type.arrayType(), name.substring(0, name.length() - 2))
        : type;
  }

  private static Optional<Class<?>> loadClass(String name, ClassLoader loader) {
    try {
      return Optional.of(Class.forName(name, false, loader));
    } catch (ClassNotFoundException | LinkageError e) {
      int dot = name.lastIndexOf('.');
      return dot < 0
          ? Optional.empty()
          : loadClass(name.substring(0, dot) + "$" + name.substring(dot + 1), loader);
    }
  }
}
