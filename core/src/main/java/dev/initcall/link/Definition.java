package dev.initcall.link;

import dev.initcall.internal.format.MethodVersion;
import dev.initcall.rules.TableFormat;
import dev.initcall.table.Row;
import java.util.Collection;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;

/** What a symbol stands for. Its {@code toString} names the owner. */
public sealed interface Definition {
  String typeName();

  /** The symbol's type, or null if that cannot be loaded. */
  @Nullable Class<?> type();

  /** Empty for none. */
  String namespace();

  /** The {@link MethodVersion}s that the symbol offers. */
  Collection<String> versions();

  /** False until the initcall that produces the symbol has succeeded. */
  boolean isAvailable();

  @Nullable Object value() throws Throwable;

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
    public boolean isAvailable() {
      return true;
    }

    @Override
    public String toString() {
      return "Kernel.Builder.provide";
    }
  }

  /**
   * A symbol from a table.
   *
   * @param producer the initcall whose result it is, if any
   */
  record Exported(Entry entry, @Nullable Entry producer) implements Definition {
    public boolean isWeak() {
      return row().has(TableFormat.WEAK);
    }

    @Override
    public String typeName() {
      return row().classNames(TableFormat.TYPE).get(0);
    }

    @Override
    public @Nullable Class<?> type() {
      return row().type(typeName());
    }

    @Override
    public String namespace() {
      return row().text(TableFormat.NAMESPACE);
    }

    @Override
    public Collection<String> versions() {
      return new HashSet<>(row().texts(TableFormat.METHOD_VERSION));
    }

    @Override
    public boolean isAvailable() {
      return producer == null || producer.hasStarted();
    }

    @Override
    public @Nullable Object value() throws Throwable {
      return entry.value(new Object[0]);
    }

    @Override
    public String toString() {
      return row().toString();
    }

    private Row row() {
      return entry.row();
    }
  }
}
