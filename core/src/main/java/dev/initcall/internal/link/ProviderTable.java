package dev.initcall.internal.link;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.spi.EntryTable;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The table that the processor would have written for some {@link ServiceLoader} providers. */
final class ProviderTable extends EntryTable {
  private final Class<?> service;
  private final List<String> providers;
  private final ClassLoader loader;

  /** The factories of a Java module's providers, or null for those in {@code META-INF/services}. */
  private final @Nullable Map<String, Supplier<?>> makers;

  private ProviderTable(
      Class<?> service,
      List<String> providers,
      ClassLoader loader,
      @Nullable Map<String, Supplier<?>> makers) {
    super(TableFormat.VERSION);
    this.service = service;
    this.providers = providers;
    this.loader = loader;
    this.makers = makers;
  }

  static Table of(
      Class<?> service,
      List<String> providers,
      ClassLoader loader,
      @Nullable Map<String, Supplier<?>> makers,
      String origin) {
    EntryTable code = new ProviderTable(service, providers, loader, makers);
    return new Table(code, Row.decode(code.rows()), origin, loader, /* isOfProviders= */ true);
  }

  @Override
  public String[][] rows() {
    String[][] rows = new String[providers.size()][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = Row.cellsOfProvider(providers.get(i).replace('$', '.'), service.getName());
    }
    return rows;
  }

  @Override
  public Object value(int row, @Nullable Object[] args) throws Throwable {
    if (makers != null) {
      return Objects.requireNonNull(makers.get(providers.get(row))).get();
    }
    try {
      return declaringClass(row).asSubclass(service).getConstructor().newInstance();
    } catch (InvocationTargetException e) {
      throw Objects.requireNonNull(e.getCause());
    } catch (ClassCastException | NoSuchMethodException e) {
      throw new LinkageError(faultOf(row), e);
    }
  }

  @Override
  public Class<?> declaringClass(int row) {
    try {
      return Class.forName(providers.get(row), false, loader);
    } catch (ClassNotFoundException e) {
      throw new LinkageError("META-INF/services lists it; check the spelling there", e);
    }
  }

  /** A provider has no macros. Returning null would make core look for them in its class file. */
  @Override
  public String[] annotations(int row) {
    return new String[0];
  }

  /** The service is the only type that these rows name. */
  @Override
  public Class<?> type(String name) {
    return service;
  }

  /** Returns why a provider in {@code META-INF/services} cannot be used, or null if it can. */
  @Nullable String faultOf(int row) {
    try {
      if (makers == null) {
        Object unused = declaringClass(row).asSubclass(service).getConstructor();
      }
      return null;
    } catch (ClassCastException e) {
      return "it is not of that type";
    } catch (NoSuchMethodException e) {
      return "it has no public constructor without parameters";
    } catch (LinkageError e) {
      return "it cannot be loaded (" + (e.getCause() == null ? e : e.getCause()) + ")";
    }
  }
}
