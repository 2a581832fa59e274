package dev.initcall.internal.link;

import dev.initcall.internal.config.Names;
import dev.initcall.internal.config.ServicesFile;
import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.ModulePath;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.discover.Urls;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.internal.message.Message;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ResolvedModule;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a type's ordinary providers into tables, in the order of {@link ServiceLoader}. */
public final class Services {
  private final Discovery found;
  private final Class<?> type;
  private final List<Table> tables = new ArrayList<>();
  private final List<ModuleDescriptor> modules = new ArrayList<>();
  private final Set<String> packagesOutsideModules = new HashSet<>();
  private Map<File, String> originals = Map.of();

  /** The classes that the section has already. Tables write a nested class with a dot. */
  private final Set<String> known = new HashSet<>();

  /** Takes the names of the section's annotated entries. */
  Services(Discovery found, Class<?> type, Set<String> annotated) {
    this.found = found;
    this.type = type;
    for (String name : annotated) {
      known.add(name.replace('$', '.'));
    }
  }

  /** Adds the providers that the loader sees, in named modules and in services files. */
  static void addAll(Discovery found, Settings settings) {
    for (Class<?> type : settings.services()) {
      found.tables().addAll(new Services(found, type, classesIn(type, found)).findAll());
    }
  }

  /**
   * Adds the providers in a module's own jars, leaving out its parents'.
   *
   * @param originals the path of each jar, by the private copy that the module's loader reads
   */
  public static void addOwn(Discovery found, Settings settings, Map<File, String> originals) {
    for (Class<?> type : settings.services()) {
      Services services = new Services(found, type, classesIn(type, found));
      services.originals = originals;
      services.addFiles(/* ownOnly= */ true);
      found.tables().addAll(services.tables);
    }
  }

  List<Table> findAll() {
    addNamedModules();
    addFiles(/* ownOnly= */ false);
    return tables;
  }

  /** Returns why each provider could not be used. It loads them, and initialises none. */
  public static List<String> faults(Image image) {
    List<String> faults = new ArrayList<>();
    for (Entry entry : image.entries()) {
      if (entry.table().code() instanceof ProviderTable providers) {
        String fault = providers.faultOf(entry.row().index());
        if (fault != null) {
          faults.add(
              LinkMessage.BAD_PROVIDER.format(entry.describe(), entry.row().section(), fault));
        }
      }
    }
    return faults;
  }

  private static Set<String> classesIn(Class<?> section, Discovery found) {
    Set<String> classes = new HashSet<>();
    for (Table table : found.tables()) {
      for (Row row : table.rows()) {
        if (row.isClass() && row.section().equals(section.getName())) {
          classes.add(row.owner());
        }
      }
    }
    return classes;
  }

  private void addFiles(boolean ownOnly) {
    String name = ServicesFile.pathOf(type.getName());
    try {
      Enumeration<URL> files =
          ownOnly
              ? ((URLClassLoader) found.loader()).findResources(name)
              : found.loader().getResources(name);
      while (files.hasMoreElements()) {
        addFile(files.nextElement(), name);
      }
    } catch (Exception e) {
      found.problems().add(LinkMessage.SERVICE_FILE.format(name, e));
    }
  }

  private void addFile(URL file, String name) {
    List<String> providers = new ArrayList<>();
    try {
      for (String provider : ServicesFile.namesIn(file)) {
        if (!Names.isQualifiedName(provider)) {
          String cause = '"' + Message.excerpt(provider) + "\" is not a class name";
          found.problems().add(LinkMessage.SERVICE_FILE.format(file, cause));
        } else if (!isInNamedModule(provider)) {
          providers.add(provider);
        }
      }
    } catch (IOException e) {
      found.problems().add(LinkMessage.SERVICE_FILE.format(file, e));
    }
    String origin = originOf(file, name);
    add(providers, originals.getOrDefault(new File(origin), origin), null);
  }

  /**
   * {@code ServiceLoader} takes a class of a named module only if that module declares it. A
   * child-first loader may have its own copy of the module's package, so the class decides.
   */
  private boolean isInNamedModule(String provider) {
    String home = provider.substring(0, Math.max(0, provider.lastIndexOf('.')));
    if (!packagesOutsideModules.contains(home)) {
      for (ModuleDescriptor module : modules) {
        if (module.packages().contains(home)) {
          try {
            return Class.forName(provider, false, found.loader()).getModule().isNamed();
          } catch (ClassNotFoundException | LinkageError e) {
            return false; // The provider fails by name when its value is asked for.
          }
        }
      }
      packagesOutsideModules.add(home);
    }
    return false;
  }

  /** Reads the boot layer's descriptors first, so that most types need no {@code ServiceLoader}. */
  private void addNamedModules() {
    // The JVM resolves a provider's module only if another module uses the service.
    ModuleDescriptor home = type.getModule().getDescriptor();
    if (Services.class.getModule().isNamed()
        && (home == null || !home.uses().contains(type.getName()))) {
      ModulePath.warnOfUnresolvedProviders(type, found.warnings());
    }
    Map<String, String> origins = new LinkedHashMap<>();
    for (ResolvedModule resolved : ModuleLayer.boot().configuration().modules()) {
      ModuleDescriptor module = resolved.reference().descriptor();
      // ServiceLoader refuses us a type that is not public, but an automatic module's files do not.
      if (!module.isAutomatic() || Modifier.isPublic(type.getModifiers())) {
        modules.add(module);
        for (ModuleDescriptor.Provides provides : module.provides()) {
          if (provides.service().equals(type.getName())) {
            for (String provider : provides.providers()) {
              origins.put(
                  provider,
                  "module "
                      + module.name()
                      + " at "
                      + resolved.reference().location().orElse(null));
            }
          }
        }
      }
    }
    // A program may define further modules to any class loader that it has made.
    if (!origins.isEmpty() || !found.loader().equals(ClassLoader.getSystemClassLoader())) {
      Map<String, Supplier<?>> makers = new ModuleProviders(type, found, origins.keySet()).makers;
      for (String provider : makers.keySet()) {
        add(List.of(provider), origins.getOrDefault(provider, "a module layer"), makers);
      }
    }
  }

  private void add(
      List<String> providers, String origin, @Nullable Map<String, Supplier<?>> makers) {
    List<String> fresh = new ArrayList<>();
    for (String provider : providers) {
      if (known.add(provider.replace('$', '.'))) {
        fresh.add(provider);
      }
    }
    if (!fresh.isEmpty()) {
      tables.add(ProviderTable.of(type, fresh, found.loader(), makers, origin));
    }
  }

  /** Returns the jar or folder that has the file. */
  private static String originOf(URL file, String name) {
    String url = Urls.decode(file.toString()).replace("!/" + name, "").replace("/" + name, "");
    return url.startsWith("jar:file:") || url.startsWith("file:")
        ? url.substring(url.indexOf("file:") + "file:".length())
        : url;
  }
}
