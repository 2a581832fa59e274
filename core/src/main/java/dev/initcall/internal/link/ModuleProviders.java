package dev.initcall.internal.link;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.message.LinkMessage;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gets the providers of named modules from {@link ServiceLoader}. Only that knows every module
 * layer, and only that may construct a class which its module does not export.
 */
public final class ModuleProviders {
  /** What makes each provider, by its class name and in {@code ServiceLoader}'s order. */
  final Map<String, Supplier<?>> makers = new LinkedHashMap<>();

  private final ClassLoader loader;

  /** The providers that the boot layer declares, and that {@code ServiceLoader} has yet to give. */
  private final List<String> expected;

  /**
   * Asks {@code ServiceLoader}, which loads the classes and initialises none.
   *
   * @param mayHaveLayers whether the loader may see modules outside the boot layer
   */
  ModuleProviders(Class<?> service, Discovery found, Set<String> declared, boolean mayHaveLayers) {
    loader = found.loader();
    expected = new ArrayList<>(declared);
    Module own = ModuleProviders.class.getModule();
    if (!service.getModule().isExported(service.getPackageName(), own)
        || !Modifier.isPublic(service.getModifiers())) {
      String to = own.isNamed() ? " to " + own.getName() : "";
      String message =
          LinkMessage.SERVICE_NOT_EXPORTED.format(
              service.getName(), service.getPackageName(), to, service.getModule());
      warnOnce(found, message);
      declared.forEach(name -> addBroken(name, new ServiceConfigurationError(message)));
      return;
    }
    own.addUses(service);
    Iterator<? extends ServiceLoader.Provider<?>> providers =
        ServiceLoader.load(service, loader).stream().iterator();
    while (mayHaveLayers || !expected.isEmpty()) {
      try {
        ServiceLoader.Provider<?> provider = providers.hasNext() ? providers.next() : null;
        if (provider == null || !provider.type().getModule().isNamed()) {
          return; // The rest are in services files.
        }
        makers.put(nameOf(provider), provider);
      } catch (ServiceConfigurationError | LinkageError e) {
        List<String> words = List.of(String.valueOf(e.getMessage()).split("[ :]", -1));
        String name = expected.stream().filter(words::contains).findFirst().orElse(null);
        if (name != null) {
          addBroken(name, e);
        } else if (!warnOnce(found, LinkMessage.SERVICE_FILE.format("a module or file", e))) {
          return; // ServiceLoader cannot get past this error.
        }
      }
    }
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

  private static boolean warnOnce(Discovery found, String warning) {
    return !found.warnings().contains(warning) && found.warnings().add(warning);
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
   * {@code ServiceLoader} tells of a class with a factory only the type that the factory returns.
   */
  private String nameOf(ServiceLoader.Provider<?> provider) {
    for (String name : expected) {
      if (provider.type().equals(typeProvidedBy(name))) {
        expected.remove(name);
        return name;
      }
    }
    String name = provider.type().getName();
    return makers.containsKey(name) ? name + makers.size() : name;
  }

  private @Nullable Class<?> typeProvidedBy(String name) {
    try {
      Class<?> type = Class.forName(name, false, loader);
      Method factory = factoryOf(type);
      return factory == null || type.getModule().getDescriptor().isAutomatic()
          ? type
          : factory.getReturnType();
    } catch (ClassNotFoundException | LinkageError e) {
      return null;
    }
  }
}
