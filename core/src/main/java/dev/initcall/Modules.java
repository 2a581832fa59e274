package dev.initcall;

import dev.initcall.internal.extension.ModuleFacts;
import dev.initcall.internal.extension.ModulesExtension;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.run.CallResult;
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
 *   <li>{@code Implementation-Version}, or else {@code Bundle-Version}: any text. Versions are
 *       compared as Maven does, without a leading {@code v} and a {@code +build} suffix.
 *   <li>{@code Initcall-Requires}, such as {@code storage >= 1.2, themes}: modules that start
 *       before it and stay while it is loaded. It sees their classes, and those that they see.
 *   <li>{@code Initcall-Isolated: true}: its own classes and resources come before all others,
 *       except for the packages that {@link Kernel.Builder#share} describes. It starts its own copy
 *       of a library that has entries.
 *   <li>{@code Initcall-Exclusive: true}: no two copies of it may run at once; see {@link
 *       #replace}.
 *   <li>{@code Class-Path}: its libraries.
 * </ul>
 *
 * <p>A module runs from private copies of its jars in {@code java.io.tmpdir}, so the originals may
 * be overwritten or deleted. Of a class folder, the classes are copied and the resources are not.
 *
 * <p>One change is made at a time. A look-up on another thread never waits for it, and sees a
 * module whole or not at all. A version that is replaced or unloaded first leaves the tables, and
 * stops when its requests have ended; see {@link #hold}. Its own code goes on seeing its own
 * sections and symbols, on any thread.
 */
public final class Modules {
  /**
   * Keeps modules from being stopped; see {@link Modules#hold}.
   *
   * @since 0.3.0
   */
  public interface Hold extends AutoCloseable {
    /** Ends the hold. Any thread may call this, and a second call does nothing. */
    @Override
    void close();
  }

  private final ModulesExtension.Manager modules;

  Modules(Kernel kernel) {
    // The first lambda of a program would cost it tens of milliseconds.
    ModulesExtension.Starter starter =
        new ModulesExtension.Starter() {
          @Override
          public List<CallResult> start(Image module, LinkMap visible) {
            return kernel.run(module, visible).results();
          }
        };
    modules = ModulesExtension.load().open(kernel.lifecycle, kernel.state, starter);
  }

  /**
   * Links a module, hands it the kernel's boot parameters, and runs its own initcalls in level
   * order. If this throws, the kernel is as it was.
   *
   * @param jar the module's jar or class folder
   * @return what became of its initcalls
   * @throws LinkException if the file is no sound jar, cannot be copied, has no table or a
   *     malformed attribute, is loaded already, lacks a requirement, or does not link; nothing has
   *     run then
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
   * file, with a warning. If that one is refused, the next is tried. Files whose names start with
   * {@code .}, {@code ~} or {@code #} are ignored.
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
   * all tables at once, waits for requests as {@link #hold} describes, and stops the old ones.
   *
   * <p>If anything fails, this throws as {@link #load} does, and the old ones never stopped. The
   * exception is a module that is exclusive in either version: it and its dependants leave the
   * tables and stop once the new ones have linked, and new copies of them start if the new ones
   * fail. Listeners then hear {@code REFUSED}. If those copies fail too, the modules are unloaded.
   *
   * @param jar the new version's jar or class folder
   * @return what became of the initcalls of the new version and of the copies
   * @throws LinkException also if it lacks a library that the old version did not lack
   * @throws IllegalArgumentException if no module of that name is loaded
   * @throws IllegalStateException also if an exclusive module cannot stop, because the caller has a
   *     hold or another has not ended within 10 s; nothing has changed then
   * @since 0.2.0
   */
  public BootReport replace(Path jar) {
    return new BootReport(modules.replace(jar), List.of());
  }

  /**
   * Removes a module's entries and symbols, waits for requests as {@link #hold} describes, shuts it
   * down and closes its jar. Tables and values that were read earlier still hold its classes, so
   * drop them. A warning names each thread that the module left running, and each JDBC driver,
   * MBean, security provider and log handler that it left registered. Virtual threads and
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
   * is unloaded once the directory has been at rest for half a second. A jar or library that is
   * still being copied is waited for, until it has not grown for 4 s. A module is also replaced
   * when one of its libraries changes, and starts again when a module that it names arrives or
   * leaves. What is refused is logged and told to the listeners, and leaves the running version as
   * it was. It is tried again when it, its libraries or the modules that it names change; a jar
   * that did not link is also tried again when any other module changes.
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
   * Keeps each version of a module that is in the tables during the hold from being stopped until
   * the hold ends, like Linux's {@code try_module_get}. Take one before a request's first look-up,
   * and close it when the request has ended. It takes no lock, and costs about as much as a
   * look-up.
   *
   * <p>{@link #replace}, {@link #unload} and {@link #watch} wait for the holds that are open when a
   * version leaves the tables. If the calling thread began one of them, or after 10 s and a
   * warning, they return, and the version stops when the last of them ends. The shutdown waits at
   * most 10 s.
   *
   * <p>All four also wait one second if another thread may have read one of the version's sections
   * or values without a hold.
   *
   * @return what ends the hold
   * @since 0.3.0
   */
  public Hold hold() {
    return modules.hold();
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
