package dev.initcall;

import dev.initcall.link.Image;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Loads jars into a booted kernel and takes them out again, like {@code insmod} and {@code rmmod}.
 *
 * <p>A module's name is its file's, less {@code .jar}. It has its own class loader under the
 * kernel's, so the types that it shares with other modules belong in the host. Modules are trusted
 * code; this is no sandbox.
 *
 * <p>Loads and unloads take turns. A look-up on another thread never waits for them, and sees a
 * module whole or not at all.
 */
public final class Modules {
  private final Lifecycle lifecycle;
  private final Linkage linkage;
  private volatile List<LoadedModule> loaded = List.of();

  Modules(Lifecycle lifecycle) {
    this.lifecycle = lifecycle;
    linkage = lifecycle.linkage;
  }

  /**
   * Links a module, hands it the kernel's boot parameters, and runs its own initcalls in level
   * order. If this throws, the kernel is as it was.
   *
   * @param jar the module's file, which must stay unchanged while it is loaded
   * @return what became of its initcalls
   * @throws LinkException if the file is no sound jar, has no table, is loaded already, or does not
   *     link; nothing has run then
   * @throws BootException if an initcall failed; the earlier ones have been shut down
   * @throws IllegalStateException before the boot has ended, after closing, or inside an initcall
   */
  public BootReport load(Path jar) {
    checkNotInsideCall();
    return loadTogether(List.of(jar));
  }

  /**
   * Loads all jars in a directory or none of them, failing as {@link #load} does. Each starts after
   * those whose symbols and initcalls it names, and otherwise by file name.
   *
   * @param directory where the {@code .jar} files are
   * @return what became of their initcalls
   * @throws LinkException also if there is no such directory, or modules need each other
   */
  public BootReport loadAll(Path directory) {
    checkNotInsideCall();
    return loadTogether(Inputs.jarsIn(directory));
  }

  /**
   * Removes a module's entries and symbols, shuts it down and closes its jar. Tables and values
   * that were read earlier still hold its classes, so drop them.
   *
   * @param name the module's name
   * @throws IllegalArgumentException if no such module is loaded
   * @throws IllegalStateException while another module imports one of its symbols, or inside an
   *     initcall
   */
  public void unload(String name) {
    checkNotInsideCall();
    synchronized (this) {
      LoadedModule module = named(name);
      List<LoadedModule> remaining = new ArrayList<>(loaded);
      remaining.remove(module);
      checkUnused(module, remaining);
      Image before = linkage.current();
      publish(remaining);
      lifecycle.shutDown(module.image, before);
      LoadedModule.close(module.loader);
    }
    lifecycle.finishClosing();
  }

  /** {@return the names of the loaded modules, in the order in which they started} */
  public List<String> names() {
    List<String> names = new ArrayList<>();
    for (LoadedModule module : loaded) {
      names.add(module.name);
    }
    return List.copyOf(names);
  }

  /** Shuts the kernel down, after any load in progress has seen that and rolled itself back. */
  synchronized void closeAll() {
    lifecycle.unwind();
    List<LoadedModule> closing = loaded;
    if (!closing.isEmpty()) {
      publish(List.of());
    }
    for (LoadedModule module : closing) {
      LoadedModule.close(module.loader);
    }
  }

  private synchronized BootReport loadTogether(List<Path> jars) {
    if (!lifecycle.isUp()) {
      throw new IllegalStateException(
          "modules load only between a successful boot and close; boot the kernel first");
    }
    ModuleBatch batch = new ModuleBatch(lifecycle, loaded);
    List<LoadedModule> all = new ArrayList<>(loaded);
    try {
      all.addAll(batch.load(jars));
      linkage.publish(batch.whole());
      loaded = all;
      return batch.report();
    } finally {
      lifecycle.finishClosing();
    }
  }

  private void publish(List<LoadedModule> modules) {
    List<Image> parts = new ArrayList<>(List.of(linkage.host()));
    for (LoadedModule module : modules) {
      parts.add(module.image);
    }
    linkage.publish(Image.join(parts));
    loaded = modules;
  }

  private LoadedModule named(String name) {
    for (LoadedModule module : loaded) {
      if (module.name.equals(name)) {
        return module;
      }
    }
    throw new IllegalArgumentException(
        "module " + name + " is not loaded; the loaded ones are " + names());
  }

  private static void checkUnused(LoadedModule module, List<LoadedModule> others) {
    List<String> users = new ArrayList<>();
    for (LoadedModule other : others) {
      if (other.importsFrom(module)) {
        users.add(other.name);
      }
    }
    if (!users.isEmpty()) {
      throw new IllegalStateException(
          "module "
              + module.name
              + " is in use by "
              + String.join(", ", users)
              + "; unload those first");
    }
  }

  private void checkNotInsideCall() {
    if (linkage.isInsideCall()) {
      throw new IllegalStateException(
          "an initcall or exit call cannot load or unload modules; do that after the boot");
    }
  }
}
