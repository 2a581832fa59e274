package dev.initcall.tool.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.Kernel;
import dev.initcall.Registry;
import dev.initcall.internal.setup.DryStart;
import java.io.InputStream;
import java.util.Objects;

/**
 * Runs in a JVM of its own, on the linked class path, to store the image and to show that JVM
 * which classes to archive. It initialises no class of the application and runs no entry. Only this class file is copied there.
 */
final class Rehearsal {
  static final String CLASS_LIST = "META-INF/initcall-link.classes";

  private Rehearsal() {}

  public static void main(String[] args) throws Exception {
    try {
      DryStart.run();
    } catch (NoClassDefFoundError coreIsOlder) {
      try (Kernel empty = Kernel.builder().include(Rehearsal.class.getName()).build()) {
        empty.boot("rehearsal");
      }
    }
    // Reads the linked files as a real start does; a pattern that matches nothing is no error.
    Registry.sectionsMatching("", Object.class);
    ClassLoader loader = ClassLoader.getSystemClassLoader();
    try (InputStream list = Objects.requireNonNull(loader.getResourceAsStream(CLASS_LIST))) {
      for (String name : new String(list.readAllBytes(), UTF_8).split("\n", -1)) {
        try {
          Class.forName(name, false, loader);
        } catch (ClassNotFoundException | LinkageError e) {
          // A library may have classes that need an absent one. They fail again if they are used.
        }
      }
    }
  }
}
