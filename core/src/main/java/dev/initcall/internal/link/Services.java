package dev.initcall.internal.link;

import dev.initcall.internal.config.Names;
import dev.initcall.internal.config.ServicesFile;
import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.discover.Urls;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.message.LinkMessage;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ResolvedModule;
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

/**
 * Turns the ordinary {@link ServiceLoader} providers of a type into tables, in that one's order.
 */
public final class Services {
  private final Discovery found;
  private final Class<?> type;
  private final List<Table> tables = new ArrayList<>();
  private final Set<String> packagesOfModules = new HashSet<>();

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

  /** Adds the providers in a module's own jars, leaving out its parents'. */
  public static void addOwn(Discovery found, Settings settings) {
    for (Class<?> type : settings.services()) {
      Services services = new Services(found, type, classesIn(type, found));
      services.addFiles(true);
      found.tables().addAll(services.tables);
    }
  }

  List<Table> findAll() {
    addNamedModules();
    addFiles(false);
    return tables;
  }

  public static boolean isOfProviders(Table table) {
    return table.code() instanceof ProviderTable;
  }

  /** Returns whether the initcall's class is in the section of one of the services too. */
  public static boolean lists(Image image, Entry initcall, Set<Class<?>> services) {
    for (Class<?> service : services) {
      if (image.holds(Linker.identity(initcall.name(), service.getName()))) {
        return true;
      }
    }
    return false;
  }

  /** Returns why each provider could not be used. It loads them, and initialises none. */
  public static List<String> faults(Image image) {
    List<String> faults = new ArrayList<>();
    for (Entry entry : image.entries()) {
      if (entry.table().code() instanceof ProviderTable providers) {
        String fault = providers.faultOf(entry.index());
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
          String cause = '"' + BadInputException.excerpt(provider) + "\" is not a class name";
          found.problems().add(LinkMessage.SERVICE_FILE.format(file, cause));
        } else if (!isInNamedModule(provider)) {
          providers.add(provider);
        }
      }
    } catch (IOException e) {
      found.problems().add(LinkMessage.SERVICE_FILE.format(file, e));
    }
    add(providers, originOf(file, name), null);
  }

  /** {@code ServiceLoader} takes such a class only from its module's {@code provides}. */
  private boolean isInNamedModule(String provider) {
    String home = provider.substring(0, Math.max(0, provider.lastIndexOf('.')));
    return packagesOfModules.contains(home);
  }

  /** Reads the boot layer's descriptors first, so that most types need no {@code ServiceLoader}. */
  private void addNamedModules() {
    Set<@Nullable ClassLoader> visible = new HashSet<>();
    visible.add(null);
    boolean mayHaveLayers = false;
    for (ClassLoader each = found.loader(); each != null; each = each.getParent()) {
      visible.add(each);
      // The JDK defines the modules of a further layer to loaders of this class.
      mayHaveLayers |= each.getClass().getName().equals("jdk.internal.loader.Loader");
    }
    Map<String, String> origins = new LinkedHashMap<>();
    for (ResolvedModule resolved : ModuleLayer.boot().configuration().modules()) {
      ModuleDescriptor module = resolved.reference().descriptor();
      ClassLoader loader = ModuleLayer.boot().findLoader(module.name());
      if (ClassLoader.getSystemClassLoader().equals(loader) && visible.contains(loader)) {
        packagesOfModules.addAll(module.packages());
      }
      for (ModuleDescriptor.Provides provides : module.provides()) {
        if (provides.service().equals(type.getName()) && visible.contains(loader)) {
          for (String provider : provides.providers()) {
            origins.put(provider, "module " + module.name());
          }
        }
      }
    }
    if (mayHaveLayers || !origins.isEmpty()) {
      Map<String, Supplier<?>> makers =
          new ModuleProviders(type, found, origins.keySet(), mayHaveLayers).makers;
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
