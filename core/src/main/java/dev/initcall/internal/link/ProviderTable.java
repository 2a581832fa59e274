package dev.initcall.internal.link;

import dev.initcall.internal.format.RowBuilder;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.spi.EntryTable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The table that the processor would have written for some {@link ServiceLoader} providers. */
public final class ProviderTable extends EntryTable {
  private final Class<?> service;
  private final List<String> providers;
  private final ClassLoader loader;
  private final boolean inNamedModule;

  ProviderTable(
      Class<?> service, List<String> providers, ClassLoader loader, boolean inNamedModule) {
    super(TableFormat.VERSION);
    this.service = service;
    this.providers = providers;
    this.loader = loader;
    this.inNamedModule = inNamedModule;
  }

  @Override
  public String[][] rows() {
    String[][] rows = new String[providers.size()][];
    for (int i = 0; i < rows.length; i++) {
      String owner = providers.get(i).replace('$', '.');
      RowBuilder row = new RowBuilder(service.getName(), owner, RowBuilder.Kind.CLASS, "", 0);
      row.type(service.getName());
      rows[i] = row.build().encode();
    }
    return rows;
  }

  @Override
  public Object value(int row, @Nullable Object[] args) throws Throwable {
    String name = providers.get(row);
    Class<?> provider = Class.forName(name, false, loader);
    if (inNamedModule) {
      return fromServiceLoader(provider);
    }
    try {
      return provider.asSubclass(service).getConstructor().newInstance();
    } catch (InvocationTargetException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  @Override
  public Class<?> declaringClass(int row) {
    try {
      return Class.forName(providers.get(row), false, loader);
    } catch (ClassNotFoundException e) {
      throw new LinkageError(providers.get(row), e);
    }
  }

  @Override
  public Class<?> type(String name) {
    return service;
  }

  /** Returns whether a {@code provider()} method makes the value, which may be of any class. */
  public boolean hasFactory(int row) {
    return inNamedModule && factoryOf(declaringClass(row)) != null;
  }

  /** Returns why the provider cannot be used, or null if it can. */
  @Nullable String faultOf(int row) {
    try {
      if (!inNamedModule) {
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

  /** Only ServiceLoader may construct a class that its module does not export. */
  private Object fromServiceLoader(Class<?> provider) throws ReflectiveOperationException {
    ProviderTable.class.getModule().addUses(service);
    // ServiceLoader knows a class that has a provider() method only by that method's result.
    Method factory = factoryOf(provider);
    Class<?> known = factory == null ? provider : factory.getReturnType();
    List<? extends ServiceLoader.Provider<?>> matches =
        ServiceLoader.load(ModuleLayer.boot(), service).stream()
            .filter(each -> each.type().equals(known))
            .toList();
    return factory == null || matches.size() == 1 ? matches.get(0).get() : factory.invoke(null);
  }

  private static @Nullable Method factoryOf(Class<?> provider) {
    try {
      return provider.getDeclaredMethod("provider");
    } catch (NoSuchMethodException e) {
      return null;
    }
  }
}
