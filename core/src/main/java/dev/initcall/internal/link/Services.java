package dev.initcall.internal.link;

import dev.initcall.internal.config.Names;
import dev.initcall.internal.config.ServicesFile;
import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.discover.Urls;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.spi.EntryTable;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;

/** Turns the ordinary {@link ServiceLoader} providers of some types into rows, loading none. */
public final class Services {
  private final Discovery found;
  private final Class<?> type;

  /** The classes that the section has already. Tables write a nested class with a dot. */
  private final Set<String> known = new HashSet<>();

  private Services(Discovery found, Class<?> type) {
    this.found = found;
    this.type = type;
    for (Table table : found.tables()) {
      for (Row row : table.rows()) {
        if (row.isClass() && row.section().equals(type.getName())) {
          known.add(row.owner().replace('$', '.'));
        }
      }
    }
  }

  /** Adds the providers that the loader sees, in service files and in named modules. */
  static void addAll(Discovery found, Settings settings) {
    for (Class<?> type : settings.services()) {
      Services services = new Services(found, type);
      services.addNamedModules();
      services.addFiles(false);
    }
  }

  /** Adds the providers in a module's own jars, leaving out its parents'. */
  public static void addOwn(Discovery found, Settings settings) {
    for (Class<?> type : settings.services()) {
      new Services(found, type).addFiles(true);
    }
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

  private void addFiles(boolean ownOnly) {
    String name = ServicesFile.pathOf(type.getName());
    try {
      Enumeration<URL> files =
          ownOnly
              ? ((URLClassLoader) found.loader()).findResources(name)
              : found.loader().getResources(name);
      for (URL file : Collections.list(files)) {
        add(providersIn(file), originOf(file, name), false);
      }
    } catch (IOException e) {
      found.problems().add(LinkMessage.SERVICE_FILE.format(name, e));
    }
  }

  private List<String> providersIn(URL file) throws IOException {
    List<String> providers = new ArrayList<>();
    for (String provider : ServicesFile.namesIn(file)) {
      if (Names.isQualifiedName(provider)) {
        providers.add(provider);
      } else {
        String cause = '"' + BadInputException.excerpt(provider) + "\" is not a class name";
        found.problems().add(LinkMessage.SERVICE_FILE.format(file, cause));
      }
    }
    return providers;
  }

  private void addNamedModules() {
    for (Module module : ModuleLayer.boot().modules()) {
      for (ModuleDescriptor.Provides provides : module.getDescriptor().provides()) {
        if (provides.service().equals(type.getName()) && isVisible(module)) {
          add(provides.providers(), "module " + module.getName(), true);
        }
      }
    }
  }

  private boolean isVisible(Module module) {
    ClassLoader each = found.loader();
    while (each != null && !each.equals(module.getClassLoader())) {
      each = each.getParent();
    }
    return each != null || module.getClassLoader() == null;
  }

  private void add(List<String> providers, String origin, boolean inNamedModule) {
    List<String> fresh = new ArrayList<>();
    for (String provider : providers) {
      if (known.add(provider.replace('$', '.'))) {
        fresh.add(provider);
      }
    }
    if (!fresh.isEmpty()) {
      EntryTable table = new ProviderTable(type, fresh, found.loader(), inNamedModule);
      found.tables().add(new Table(table, origin, found.loader()));
    }
  }

  /** Returns the jar or folder that has the file. */
  private static String originOf(URL file, String name) {
    String url = Urls.decode(file.toString());
    return url.replace(name, "").replaceFirst("^(jar:)?file:", "").replaceFirst("!?/$", "");
  }
}
