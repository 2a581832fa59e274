package dev.initcall.internal.discover;

import dev.initcall.internal.format.MethodVersion;
import dev.initcall.internal.message.FindMessage;
import java.io.File;
import java.io.IOException;
import java.lang.module.FindException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Looks for the tables on the module path that a class loader does not show. It warns of a module
 * that nothing resolves, and reads a module's own list where {@code --patch-module} hides it.
 */
final class ModulePath {
  static final String PROPERTY = "jdk.module.path";

  private ModulePath() {}

  static void addTo(Discovery discovery) {
    String path = System.getProperty(PROPERTY);
    String[] elements = path == null ? new String[0] : path.split(File.pathSeparator, -1);
    Path[] paths = new Path[elements.length];
    for (int i = 0; i < paths.length; i++) {
      paths[i] = Path.of(elements[i]);
    }
    try {
      for (ModuleReference module : ModuleFinder.of(paths).findAll()) {
        addModule(discovery, module);
      }
      // A jlink image has the application's modules too, and resolves only the required ones.
      for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
        String name = module.descriptor().name();
        if (!MethodVersion.isPlatformType(name) && ModuleLayer.boot().findModule(name).isEmpty()) {
          addModule(discovery, module);
        }
      }
    } catch (IOException | FindException e) {
      discovery.warnings().add(FindMessage.CANNOT_SEARCH.format("the module path", e));
    }
  }

  private static void addModule(Discovery discovery, ModuleReference module) throws IOException {
    String name = module.descriptor().name();
    try (ModuleReader reader = module.open()) {
      for (String listFile : Discovery.listFiles()) {
        Optional<URI> list = reader.find(listFile);
        if (list.isPresent() && ModuleLayer.boot().findModule(name).isPresent()) {
          discovery.addTablesOf(new TableList(list.get().toURL(), listFile));
        } else if (list.isPresent()) {
          discovery.warnings().add(FindMessage.UNRESOLVED_MODULE.format(name));
        }
      }
    }
  }
}
