package dev.initcall.internal.scan;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.link.ScanExtension;
import dev.initcall.internal.rules.Code;
import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.spi.EntryTable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The table that the processor would have written for one class. It reaches members by their
 * descriptors, because reflection fails on any absent class that another member mentions.
 */
final class ScannedTable extends EntryTable {
  private final List<RowWithCode> rows;
  private final ClassLoader loader;

  ScannedTable(List<RowWithCode> rows, ClassLoader loader) {
    super(TableFormat.VERSION);
    this.rows = rows;
    this.loader = loader;
  }

  @Override
  public String[][] rows() {
    return rows.stream().map(each -> each.row().encode()).toArray(String[][]::new);
  }

  @Override
  public @Nullable Object value(int row, @Nullable Object[] args) throws Throwable {
    Code code = rows.get(row).value();
    if (code instanceof Code.Use use) {
      return handleOf(use).invokeWithArguments(Arrays.copyOf(args, use.parameters().size()));
    } else if (code instanceof Code.Implement function) {
      MethodHandle method = handleOf(function.target());
      for (int i = function.bound().size() - 1; i >= 0; i--) {
        method =
            MethodHandles.insertArguments(method, function.bound().get(i), new Object[] {args[i]});
      }
      return FunctionAdapter.of(type(function.type().erasure().name()), method);
    }
    return code instanceof Code.Literal ? declaringClass(row) : super.value(row, args);
  }

  @Override
  public @Nullable Object call(int row, @Nullable Object target, @Nullable Object[] args)
      throws Throwable {
    Code.Use call = rows.get(row).call();
    if (call == null) {
      return null; // The initcall only constructs its class.
    }
    MethodHandle method = handleOf(call);
    return (call.access() == Code.Access.INSTANCE ? method.bindTo(target) : method)
        .invokeWithArguments(Arrays.copyOfRange(args, rows.get(row).firstArgument(), args.length));
  }

  @Override
  public Class<?> type(String name) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException e) {
      throw new LinkageError(name, e);
    }
  }

  @Override
  public String @Nullable [] annotations(int row) {
    List<String> metadata = rows.get(row).metadata();
    return metadata == null ? null : metadata.toArray(new String[0]);
  }

  @Override
  public Class<?> declaringClass(int row) {
    return type(rows.get(row).owner().erasure().name());
  }

  /**
   * Returns a lookup with private access to a class. If a named module does not open the package,
   * the lookup reaches only what the module exports.
   */
  static MethodHandles.Lookup lookupIn(Class<?> type) throws IllegalAccessException {
    Module own = ScannedTable.class.getModule().addReads(type.getModule());
    ScanExtension.shareAccess(type, own);
    return type.getModule().isOpen(type.getPackageName(), own)
        ? MethodHandles.privateLookupIn(type, MethodHandles.lookup())
        : MethodHandles.lookup();
  }

  /** Initialises the member's class, and returns a handle that uses the member. */
  private MethodHandle handleOf(Code.Use use) throws ReflectiveOperationException {
    Class<?> holder = Class.forName(use.holder().erasure().name(), true, loader);
    MethodType type =
        MethodType.fromMethodDescriptorString(use.descriptor(), holder.getClassLoader());
    try {
      MethodHandles.Lookup lookup = lookupIn(holder);
      MethodHandle handle =
          switch (use.access()) {
            case CONSTRUCTOR -> lookup.findConstructor(holder, type);
            case FIELD -> lookup.findStaticGetter(holder, use.member(), type.returnType());
            case STATIC, STATIC_IN_INTERFACE -> lookup.findStatic(holder, use.member(), type);
            case INSTANCE -> lookup.findVirtual(holder, use.member(), type);
          };
      return handle.asFixedArity();
    } catch (IllegalAccessException e) {
      throw new ReflectiveOperationException(
          ScanMessage.NOT_OPEN.format(holder.getModule(), holder.getPackageName()), e);
    }
  }
}
