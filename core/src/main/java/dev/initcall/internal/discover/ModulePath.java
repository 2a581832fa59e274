package dev.initcall.internal.discover;

import dev.initcall.internal.format.MethodVersion;
import dev.initcall.internal.message.FindMessage;
import java.io.File;
import java.io.IOException;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Looks for the tables on the module path that a class loader does not show. It warns of a module
 * that nothing resolves, and reads a module's own list where {@code --patch-module} hides it.
 */
public final class ModulePath {
  static final String PROPERTY = "jdk.module.path";

  private ModulePath() {}

  static void addTo(Discovery discovery) {
    try {
      for (ModuleReference module : present()) {
        // The JDK's own modules have no tables, and opening them all would be slow.
        if (!MethodVersion.isPlatformType(module.descriptor().name())) {
          addTablesOf(module, discovery);
        }
      }
    } catch (IOException | FindException e) {
      discovery.warnings().add(FindMessage.CANNOT_SEARCH.format("the module path", e));
    }
  }

  /** Warns of each module that provides the service, but that the JVM has not resolved. */
  public static void warnOfUnresolvedProviders(Class<?> service, List<String> warnings) {
    try {
      for (ModuleReference module : present()) {
        String name = module.descriptor().name();
        for (ModuleDescriptor.Provides provides : module.descriptor().provides()) {
          if (provides.service().equals(service.getName()) && !isResolved(module)) {
            warnings.add(FindMessage.SERVICE_NOT_USED.format(name, service.getCanonicalName()));
          }
        }
      }
    } catch (FindException e) {
      // The search for tables has read the same path, and has warned of this.
    }
  }

  /** Returns the modules of the module path, and those that a jlink image has not resolved. */
  private static Set<ModuleReference> present() {
    List<Path> paths = new ArrayList<>();
    String path = System.getProperty(PROPERTY);
    for (String element : path == null ? new String[0] : path.split(File.pathSeparator, -1)) {
      paths.add(Path.of(element));
    }
    Set<ModuleReference> modules =
        new LinkedHashSet<>(ModuleFinder.of(paths.toArray(new Path[0])).findAll());
    for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
      if (!isResolved(module)) {
        modules.add(module);
      }
    }
    return modules;
  }

  private static boolean isResolved(ModuleReference module) {
    return ModuleLayer.boot().findModule(module.descriptor().name()).isPresent();
  }

  private static void addTablesOf(ModuleReference module, Discovery discovery) throws IOException {
    try (ModuleReader reader = module.open()) {
      for (String listFile : Discovery.listFiles()) {
        Optional<URI> list = reader.find(listFile);
        if (list.isPresent() && isResolved(module)) {
          discovery.addTablesOf(new TableList(list.get().toURL(), listFile));
        } else if (list.isPresent()) {
          discovery
              .warnings()
              .add(FindMessage.UNRESOLVED_MODULE.format(module.descriptor().name()));
        }
      }
    }
  }
}
