package dev.initcall.internal.link;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.message.LinkMessage;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gets the providers of named modules from {@link ServiceLoader}. Only that knows every module
 * layer, and only that may construct a class which its module does not export.
 *
 * <p>This class is a loader so that it can hide its parent's services files from {@code
 * ServiceLoader}, which would load each class that they list.
 */
public final class ModuleProviders extends ClassLoader {
  /** The factory of each provider, by its class name and in {@code ServiceLoader}'s order. */
  final Map<String, Supplier<?>> makers = new LinkedHashMap<>();

  /** The providers that the boot layer declares, and that {@code ServiceLoader} has yet to give. */
  private final List<String> expected;

  /** Asks {@code ServiceLoader}, which loads the classes and initialises none. */
  ModuleProviders(Class<?> service, Discovery found, Set<String> declared) {
    super(found.loader());
    expected = new ArrayList<>(declared);
    Module own = ModuleProviders.class.getModule();
    Module home = service.getModule();
    if (home.isExported(service.getPackageName(), own)
        && Modifier.isPublic(service.getModifiers())) {
      own.addUses(service);
      addAll(service);
    } else if (!declared.isEmpty() || (home.isNamed() && home.canUse(service))) {
      String to = own.isNamed() ? " to " + own.getName() : "";
      String message =
          LinkMessage.SERVICE_NOT_EXPORTED.format(
              service.getName(), service.getPackageName(), to, home);
      found.warnings().add(message);
      declared.forEach(name -> addBroken(name, new ServiceConfigurationError(message)));
    }
  }

  @Override
  public Enumeration<URL> getResources(String name) {
    return Collections.emptyEnumeration();
  }

  /** Returns the method that makes a provider in place of its constructor, or null. */
  public static @Nullable Method factoryOf(Class<?> provider) {
    try {
      Method method = provider.getDeclaredMethod("provider");
      int modifiers = method.getModifiers();
      return Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers) ? method : null;
    } catch (NoSuchMethodException e) {
      return null;
    }
  }

  private void addAll(Class<?> service) {
    Iterator<? extends ServiceLoader.Provider<?>> providers =
        ServiceLoader.load(service, this).stream().iterator();
    while (true) {
      try {
        if (!providers.hasNext()) {
          return;
        }
        ServiceLoader.Provider<?> provider = providers.next();
        makers.put(takeName(provider.type(), provider.type()), provider);
      } catch (ServiceConfigurationError e) {
        // The message names the provider, unless the JDK could not list that class's methods.
        List<String> words = List.of(String.valueOf(e.getMessage()).split("[ :]", -1));
        String name = expected.stream().filter(words::contains).findFirst().orElse(null);
        addBroken(name != null ? name : takeName(null, service), e);
      }
    }
  }

  private void addBroken(String name, Error error) {
    expected.remove(name);
    makers.put(
        name,
        () -> {
          throw error;
        });
  }

  /**
   * Finds the class name of a provider. For a class with a factory, {@code ServiceLoader} tells
   * only the type that the factory returns, and outside the boot layer there is no more to go by.
   */
  private String takeName(@Nullable Class<?> provided, Class<?> otherwise) {
    for (String name : expected) {
      if (Objects.equals(provided, typeProvidedBy(name))) {
        expected.remove(name);
        return name;
      }
    }
    String name = otherwise.getName();
    return makers.containsKey(name) ? name + makers.size() : name;
  }

  private @Nullable Class<?> typeProvidedBy(String name) {
    try {
      Class<?> type = Class.forName(name, false, getParent());
      Method factory =
          type.getModule().isNamed() && !type.getModule().getDescriptor().isAutomatic()
              ? factoryOf(type)
              : null;
      return factory == null ? type : factory.getReturnType();
    } catch (ClassNotFoundException | LinkageError e) {
      return null;
    }
  }
}
