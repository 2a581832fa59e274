package dev.initcall;

import dev.initcall.link.Definition;
import dev.initcall.link.Entry;
import dev.initcall.link.Image;
import dev.initcall.link.Import;
import dev.initcall.link.SymbolTable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Walks the symbol table for values: those of a look-up, and those of an initcall's parameters. */
final class Symbols {
  private Symbols() {}

  static <T> Optional<T> lookUp(
      Image image, Map<String, Definition> provided, String name, Class<T> type) {
    SymbolTable table = image.symbols(provided);
    if (!table.duplicates().isEmpty()) {
      throw LinkException.of(table.duplicates());
    }
    Definition definition = table.get(name);
    if (definition == null) {
      return Optional.empty();
    }
    Class<T> boxed = Boxing.of(type);
    Class<?> exported = definition.type();
    if (exported != null && !boxed.isAssignableFrom(exported)) {
      throw LinkException.of(
          "wrong type: "
              + about(name, definition)
              + " is read as "
              + type.getName()
              + ", but its type is "
              + definition.typeName()
              + "; read it as that");
    }
    return definition.isAvailable()
        ? Optional.of(boxed.cast(valueOf(name, definition)))
        : Optional.empty();
  }

  static @Nullable Object[] arguments(List<Import> imports, Kernel kernel) {
    @Nullable Object[] args = new Object[imports.size()];
    for (int i = 0; i < args.length; i++) {
      Import wanted = imports.get(i);
      Definition definition = wanted.definition();
      Object value =
          definition != null && definition.isAvailable()
              ? valueOf(wanted.symbol(), definition)
              : null;
      args[i] = wanted.isKernel() ? kernel : wanted.isWeak() ? Optional.ofNullable(value) : value;
    }
    return args;
  }

  /** Makes what an initcall returned the value of its symbol. */
  static Object produce(Entry initcall, @Nullable Object result) {
    if (result == null) {
      throw new IllegalStateException("it returned null for its symbol; return a value, or throw");
    }
    initcall.produce(result);
    return result;
  }

  static <T> Definition provided(Class<T> type, T value) {
    Class<T> boxed = Boxing.of(type);
    return new Definition.Provided(boxed, boxed.cast(Objects.requireNonNull(value, "value")));
  }

  private static Object valueOf(String name, Definition definition) {
    try {
      return Objects.requireNonNull(definition.value(), "the field is null");
    } catch (Throwable e) {
      throw LinkException.broken(about(name, definition), e);
    }
  }

  private static String about(String name, Definition definition) {
    return "symbol \"" + name + "\" of " + definition;
  }
}
