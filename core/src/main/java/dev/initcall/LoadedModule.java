package dev.initcall;

import dev.initcall.link.Definition;
import dev.initcall.link.Entry;
import dev.initcall.link.Image;
import dev.initcall.link.Import;
import dev.initcall.link.Prerequisites;
import java.io.IOException;
import java.net.URLClassLoader;
import java.util.Objects;

/** A jar with its own class loader and linked entries. */
final class LoadedModule {
  final String name;
  final URLClassLoader loader;
  final Image image;

  LoadedModule(String name, URLClassLoader loader, Image image) {
    this.name = name;
    this.loader = loader;
    this.image = image;
  }

  boolean importsFrom(LoadedModule other) {
    for (Entry initcall : image.initcalls()) {
      Prerequisites prerequisites = initcall.prerequisites();
      if (prerequisites == null) {
        continue;
      }
      for (Import wanted : prerequisites.imports()) {
        if (wanted.definition() instanceof Definition.Exported exported
            && Objects.equals(exported.entry().row().loader(), other.loader)) {
          return true;
        }
      }
    }
    return false;
  }

  static void close(URLClassLoader loader) {
    try {
      loader.close();
    } catch (IOException e) {
      Log.failure("cannot close the jars of " + loader.getName() + ": " + e, e);
    }
  }
}
