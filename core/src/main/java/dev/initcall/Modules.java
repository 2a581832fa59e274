package dev.initcall;

import dev.initcall.internal.extension.ModuleFacts;
import dev.initcall.internal.extension.ModulesExtension;
import dev.initcall.internal.link.Findings;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Loads jars into a booted kernel, replaces them and takes them out again, like {@code insmod} and
 * {@code rmmod}. Modules are trusted code; this is no sandbox.
 *
 * <p>A module is a jar or a class folder, with a class loader of its own under the kernel's. Its
 * manifest may have these attributes:
 *
 * <ul>
 *   <li>{@code Initcall-Module}: its name, in place of the file's name without {@code .jar}. A
 *       module that has one may consist of plain classes, for others to require.
 *   <li>{@code Implementation-Version}: any text. Versions are compared as {@link
 *       java.lang.module.ModuleDescriptor.Version} does.
 *   <li>{@code Initcall-Requires}, such as {@code storage >= 1.2, themes}: modules that start
 *       before it and stay while it is loaded. It sees their classes, and those that they see.
 *   <li>{@code Initcall-Isolated: true}: its own classes and resources come before all others,
 *       except for the packages that {@link Kernel.Builder#share} describes.
 *   <li>{@code Initcall-Exclusive: true}: no two copies of it may run at once; see {@link
 *       #replace}.
 *   <li>{@code Class-Path}: its libraries.
 * </ul>
 *
 * <p>A module runs from private copies of its jars, so the originals may be overwritten or deleted.
 * Of a class folder, the classes are copied and the resources are not.
 *
 * <p>Changes take turns. A look-up on another thread never waits for them, and sees a module whole
 * or not at all.
 */
public final class Modules {
  private final ModulesExtension.Manager modules;

  Modules(Kernel kernel) {
    modules =
        ModulesExtension.load()
            .open(
                kernel.lifecycle,
                kernel.state,
                (module, visible) -> kernel.run(module, visible).results());
  }

  /**
   * Links a module, hands it the kernel's boot parameters, and runs its own initcalls in level
   * order. If this throws, the kernel is as it was.
   *
   * @param jar the module's jar or class folder
   * @return what became of its initcalls
   * @throws LinkException if the file is no sound jar, has no table or a malformed attribute, is
   *     loaded already, lacks a requirement, or does not link; nothing has run then
   * @throws BootException if an initcall failed; the earlier ones have been shut down
   * @throws IllegalStateException before the boot has ended, after closing, or inside an initcall
   */
  public BootReport load(Path jar) {
    return new BootReport(modules.load(jar), List.of());
  }

  /**
   * Loads all jars in a directory or none of them, failing as {@link #load} does. Each starts after
   * those that it requires or whose symbols and initcalls it names, and otherwise by file name.
   *
   * @param directory where the {@code .jar} files are; its folders may hold their libraries
   * @return what became of their initcalls
   * @throws LinkException also if there is no such directory, or modules need each other
   */
  public BootReport loadAll(Path directory) {
    return new BootReport(modules.loadAll(directory), List.of());
  }

  /**
   * Loads the jars in a directory in the order of {@link #loadAll}, but a module that fails takes
   * only its dependants with it. Of two versions of a module the higher loads, or else the later
   * file, with a warning. Files whose names start with {@code .}, {@code ~} or {@code #} are
   * ignored.
   *
   * @param directory where the {@code .jar} files are
   * @return a {@code LOADED} or {@code REFUSED} event for each module; listeners hear them too
   * @throws LinkException if there is no such directory
   * @throws IllegalStateException before the boot has ended, after closing, or inside an initcall
   * @since 0.2.0
   */
  public List<ModuleEvent> loadEach(Path directory) {
    return modules.loadEach(directory).stream().map(ModuleEvent::new).toList();
  }

  /**
   * Puts another version, higher or lower, in place of the loaded module of the same name. It
   * starts that version and new copies of the modules that require the old one, import from it or
   * need its initcalls, and of those that any of these names in {@code before}. Then it switches
   * all tables at once, and stops the old ones. Tables that were read earlier, and requests in
   * flight, can go on using the old code.
   *
   * <p>If anything fails, this throws as {@link #load} does, and the old ones never stopped. The
   * exception is a module that is exclusive in either version: it and its dependants stop once the
   * new ones have linked, and new copies of them start if the new ones fail. Listeners then hear
   * {@code REFUSED}. If those copies fail too, the modules are unloaded.
   *
   * @param jar the new version's jar or class folder
   * @return what became of the initcalls of the new version and of the copies
   * @throws LinkException also if it lacks a library that the old version did not lack
   * @throws IllegalArgumentException if no module of that name is loaded
   * @since 0.2.0
   */
  public BootReport replace(Path jar) {
    return new BootReport(modules.replace(jar), List.of());
  }

  /**
   * Removes a module's entries and symbols, shuts it down and closes its jar. Tables and values
   * that were read earlier still hold its classes, so drop them. A warning names each thread that
   * the module left running, and what it left registered with the JDK. Virtual threads and
   * thread-local values cannot be seen. Nor can shutdown hooks, so the warning names a loaded class
   * that adds one if no class of its jar removes any.
   *
   * @param name the module's name
   * @throws IllegalArgumentException if no such module is loaded
   * @throws IllegalStateException while another module requires it or imports one of its symbols,
   *     or inside an initcall
   */
  public void unload(String name) {
    modules.unload(name);
  }

  /**
   * Does {@link #loadEach}, and then keeps the kernel in step with the directory: a new jar is
   * loaded, a changed jar or a higher version replaces its module, and a module whose jar has gone
   * is unloaded. A jar or library that is still being copied is waited for, until it has not grown
   * for 4 s. A module that started without one of its libraries is replaced when that arrives. What
   * is refused is logged and told to the listeners, and is tried again when it or its libraries
   * change; a jar that did not link is also tried again when other modules change.
   *
   * <p>Changes are made on a daemon thread, so the threads that a module starts are daemons unless
   * it says otherwise. A module that you unload or replace yourself stays so until its jar changes.
   *
   * @param directory where the {@code .jar} files are
   * @return what ends the watch and leaves the modules loaded; closing the kernel ends it too
   * @throws LinkException if there is no such directory
   * @throws IllegalStateException before the boot has ended, after closing, or inside an initcall
   * @since 0.2.0
   */
  public AutoCloseable watch(Path directory) {
    return modules.watch(directory);
  }

  /**
   * Adds a listener for each later change, and for what {@link #loadEach} and {@link #watch}
   * refuse. Closing the kernel is not reported.
   *
   * <p>Events come in order and one at a time, once the tables show them. They come on the thread
   * that made the change, unless a listener is running just then, whose thread takes them over. No
   * lock is held, so a listener may change the modules itself. Whatever it throws is logged.
   *
   * @param listener takes each event
   * @return what removes the listener
   * @since 0.2.0
   */
  public AutoCloseable listen(Consumer<ModuleEvent> listener) {
    Objects.requireNonNull(listener, "listener");
    return modules.listen(change -> listener.accept(new ModuleEvent(change)));
  }

  /**
   * {@return the loaded modules, in the order in which they started}
   *
   * @since 0.2.0
   */
  public List<LoadedModule> list() {
    return modules.facts().stream().map(LoadedModule::new).toList();
  }

  /** {@return the names of the loaded modules, in the order in which they started} */
  public List<String> names() {
    return modules.facts().stream().map(ModuleFacts::name).toList();
  }

  Findings check() {
    return modules.check();
  }
}
