package dev.initcall;

import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.module.ModuleSet;
import java.nio.file.Path;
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
  private final ModuleSet modules;

  Modules(ModuleSet modules) {
    this.modules = modules;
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
    try {
      return loadTogether(Jars.in(directory));
    } catch (BadInputException e) {
      throw LinkException.of(e.getMessage());
    }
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
    modules.unload(name);
  }

  /** {@return the names of the loaded modules, in the order in which they started} */
  public List<String> names() {
    return modules.names();
  }

  private BootReport loadTogether(List<Path> jars) {
    try {
      return new BootReport(modules.load(jars), List.of());
    } catch (RuntimeException e) {
      throw LinkException.translate(e);
    }
  }
}
