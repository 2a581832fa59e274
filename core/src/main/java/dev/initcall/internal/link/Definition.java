package dev.initcall.internal.link;

import dev.initcall.internal.format.MethodVersion;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a symbol stands for. Its {@code toString} names the owner. */
public sealed interface Definition {
  String typeName();

  /** Returns the symbol's type, or null if that cannot be loaded. */
  @Nullable Class<?> type();

  /** Returns the namespace, or the empty string. */
  String namespace();

  /** Returns the {@link MethodVersion}s that the symbol offers. */
  Collection<String> versions();

  /** Names the symbol and its owner in a message. */
  default String describe(String symbol) {
    return "symbol \"" + symbol + "\" of " + this;
  }

  /** Returns the definition of a value that the program gives to its kernel. */
  static Definition provided(Class<?> type, Object value) {
    Class<?> boxed = Boxing.of(type);
    return new Provided(boxed, boxed.cast(Objects.requireNonNull(value, "value")));
  }

  /** A symbol that the program gave to its kernel. */
  record Provided(Class<?> type, Object value) implements Definition {
    @Override
    public String typeName() {
      return type.getName();
    }

    @Override
    public String namespace() {
      return "";
    }

    @Override
    public Collection<String> versions() {
      return MethodVersion.allOf(type);
    }

    @Override
    public String toString() {
      return "Kernel.Builder.provide";
    }
  }

  /** A symbol from a table. */
  record Exported(Entry entry) implements Definition {
    /** Returns the initcall that must end {@code OK} before the symbol has a value, or null. */
    public @Nullable Entry producer() {
      Entry initcall = entry.ownInitcall();
      return initcall != null && initcall.row().isProduced() ? initcall : null;
    }

    @Override
    public String typeName() {
      return Objects.requireNonNull(entry.row().type());
    }

    @Override
    public @Nullable Class<?> type() {
      return entry.type(typeName());
    }

    @Override
    public String namespace() {
      return entry.row().namespace();
    }

    @Override
    public Collection<String> versions() {
      return new HashSet<>(entry.row().versions());
    }

    @Override
    public String toString() {
      return entry.describe();
    }
  }
}
