package dev.initcall.internal.scan;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.link.ScanExtension;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.rules.AnnotationCells;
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
    if (rows.get(row).row().isClassList()) {
      return declaringClass(row);
    }
    Class<?> owner = initialisedOwner(row);
    for (Code code : rows.get(row).code()) {
      if (code instanceof Code.Construct construct) {
        MethodType type = methodType(construct.descriptor(), owner);
        return find(owner, in -> in.findConstructor(owner, type))
            .invokeWithArguments(Arrays.copyOf(args, type.parameterCount()));
      } else if (code instanceof Code.Read read) {
        Class<?> type = methodType("()" + read.descriptor(), owner).returnType();
        // The instance of a Kotlin companion object is a field of the outer class.
        Class<?> holder = type(read.holder().erasure().name());
        return find(holder, in -> in.findStaticGetter(holder, read.field(), type))
            .invokeWithArguments();
      } else if (code instanceof Code.Implement function) {
        MethodHandle method = method(owner, function.target());
        for (int i = function.bound().size() - 1; i >= 0; i--) {
          method =
              MethodHandles.insertArguments(
                  method, function.bound().get(i), new Object[] {args[i]});
        }
        return FunctionAdapter.of(type(function.type().erasure().name()), method);
      }
    }
    return super.value(row, args);
  }

  @Override
  public @Nullable Object call(int row, @Nullable Object target, @Nullable Object[] args)
      throws Throwable {
    for (Code code : rows.get(row).code()) {
      if (code instanceof Code.Skip) {
        return null;
      } else if (code instanceof Code.Call call) {
        MethodHandle method = method(initialisedOwner(row), call);
        return (call.dispatch() == Code.Dispatch.INSTANCE ? method.bindTo(target) : method)
            .invokeWithArguments(Arrays.copyOfRange(args, call.firstArgument(), args.length));
      }
    }
    return super.call(row, target, args);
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
    List<AnnotationUse> metadata = rows.get(row).metadata();
    return metadata == null ? null : AnnotationCells.forTable(metadata);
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

  private Class<?> initialisedOwner(int row) throws ClassNotFoundException {
    return Class.forName(rows.get(row).owner().erasure().name(), true, loader);
  }

  private static MethodHandle method(Class<?> owner, Code.Call call)
      throws ReflectiveOperationException {
    MethodType type = methodType(call.descriptor(), owner);
    return call.dispatch() == Code.Dispatch.INSTANCE
        ? find(owner, in -> in.findVirtual(owner, call.method(), type))
        : find(owner, in -> in.findStatic(owner, call.method(), type));
  }

  private static MethodHandle find(Class<?> owner, HandleSource source)
      throws ReflectiveOperationException {
    try {
      return source.find(lookupIn(owner)).asFixedArity();
    } catch (IllegalAccessException e) {
      throw new ReflectiveOperationException(
          ScanMessage.NOT_OPEN.format(owner.getModule(), owner.getPackageName()), e);
    }
  }

  private static MethodType methodType(String descriptor, Class<?> owner) {
    return MethodType.fromMethodDescriptorString(descriptor, owner.getClassLoader());
  }

  private interface HandleSource {
    MethodHandle find(MethodHandles.Lookup lookup) throws ReflectiveOperationException;
  }
}
