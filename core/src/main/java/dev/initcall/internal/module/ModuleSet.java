package dev.initcall.internal.module;

import dev.initcall.internal.boot.BootFailure;
import dev.initcall.internal.boot.CallResult;
import dev.initcall.internal.check.Check;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.message.LinkFailure;
import dev.initcall.internal.message.ModuleMessage;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.shutdown.Lifecycle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * The modules of one kernel. Each change first takes the kernel's turn, which one thread has at a
 * time.
 */
public final class ModuleSet {
  private final Lifecycle lifecycle;
  private final RunningModules running;
  private final Host host;
  private final Set<WatchThread> watches = ConcurrentHashMap.newKeySet();

  /** Takes the kernel's boot parameters, which are complete once it is up, and its listeners. */
  public ModuleSet(
      Lifecycle lifecycle,
      RunState state,
      List<String> words,
      List<Consumer<CallResult>> listeners) {
    this.lifecycle = lifecycle;
    running = new RunningModules(lifecycle, state, words, listeners);
    host = state.host();
    lifecycle.onClosed(
        new Runnable() {
          @Override
          public void run() {
            closeAll();
          }
        });
  }

  /** Returns the jars directly in a directory. Its folders are left to hold libraries. */
  public static List<Path> jarsIn(Path directory) {
    try {
      List<Path> jars = new ArrayList<>();
      for (Path jar : Jars.in(directory)) {
        if (!Files.isDirectory(jar)) {
          jars.add(jar);
        }
      }
      return jars;
    } catch (BadInputException e) {
      throw LinkFailure.of(e.getMessage());
    }
  }

  /** Links all modules before any starts, and keeps all or none. Returns their calls' results. */
  public List<CallResult> load(List<Path> paths) {
    beginTurn();
    List<ModuleFiles> files = List.of();
    try {
      files = ModuleFiles.openAll(paths);
      Lineup present = running.lineup();
      List<LinkedModule> modules = running.batch(files, present).linkAllOrThrow();
      List<CallResult> results = running.start(modules, present);
      running.show(present.with(modules), Change.Kind.LOADED, modules);
      return results;
    } finally {
      endTurn(files);
    }
  }

  public List<Change> loadEach(Path directory) {
    List<Path> jars = EachLoad.visibleJarsIn(directory);
    beginTurn();
    List<ModuleFiles> files = List.of();
    try {
      files = ModuleFiles.openAll(jars);
      List<Change> changes = EachLoad.run(running, EachLoad.highestOf(files));
      changes.stream().filter(change -> change.error() != null).forEach(running::refuse);
      return changes;
    } finally {
      endTurn(files);
    }
  }

  public List<CallResult> replace(Path path) {
    beginTurn();
    List<ModuleFiles> files = List.of();
    try {
      ModuleFiles version = new ModuleFiles(path);
      files = List.of(version);
      if (!version.problems.isEmpty()) {
        throw LinkFailure.of(version.problems);
      }
      Lineup before = running.lineup();
      if (before.named(version.name()) == null) {
        throw new IllegalArgumentException(
            ModuleMessage.NOTHING_TO_REPLACE.format(version, names()));
      }
      try {
        return new Replacement(running, files).run();
      } catch (BootFailure e) {
        // Whoever keeps values of an exclusive module must learn that it has started again.
        if (names().contains(version.name()) && !running.modules().equals(before.modules())) {
          running.listeners.post(Change.refused(version.name(), e));
        }
        throw e;
      }
    } finally {
      endTurn(files);
    }
  }

  public void unload(String name) {
    if (!tryTurn()) {
      named(name); // That the module is not loaded is the more useful message.
      throw new IllegalStateException(ModuleMessage.MODULE_NOT_NOW.format());
    }
    try {
      running.unload(named(name));
    } finally {
      endTurn(List.of());
    }
  }

  /** Brings the kernel in step with a folder, and keeps it so on a thread of its own. */
  public AutoCloseable watch(Path directory) {
    WatchThread watch = new WatchThread(this, new FolderSync(directory, running), watches);
    watch.start(host.loader());
    return watch;
  }

  public AutoCloseable listen(Consumer<Change> listener) {
    return running.listeners.add(listener);
  }

  /** Returns the loaded modules, in the order in which they started. */
  public List<LinkedModule> list() {
    return running.modules();
  }

  public List<String> names() {
    return List.copyOf(Lineup.namesOf(list()));
  }

  /** Checks the host, and adds the warnings about the loaded modules. */
  public Check check() {
    List<LinkedModule> all = list();
    Check ofHost = Check.of(host, all.stream().flatMap(module -> module.tables.stream()).toList());
    List<String> warnings = new ArrayList<>(ofHost.warnings());
    all.forEach(module -> warnings.addAll(module.checkWarnings()));
    return new Check(ofHost.errors(), warnings);
  }

  void beginTurn() {
    if (!tryTurn()) {
      throw new IllegalStateException(ModuleMessage.MODULE_NOT_NOW.format());
    }
  }

  /** Waits for the turn. Returns false if the kernel is not up. */
  boolean tryTurn() {
    return lifecycle.beginChange();
  }

  /** Lets go of the files that were opened for the turn, ends it, and tells the listeners. */
  void endTurn(List<ModuleFiles> opened) {
    try {
      ModuleFiles.releaseAll(opened);
    } finally {
      lifecycle.endTurn(false);
    }
    running.listeners.deliver();
  }

  boolean isClosing() {
    return lifecycle.isClosing();
  }

  private void closeAll() {
    for (WatchThread watch : watches) {
      watch.close();
    }
    List<LinkedModule> all = list();
    if (!all.isEmpty()) {
      running.show(running.lineup().without(all), Change.Kind.UNLOADED, List.of());
      running.discard(all);
    }
  }

  private LinkedModule named(String name) {
    for (LinkedModule module : list()) {
      if (module.name().equals(name)) {
        return module;
      }
    }
    throw new IllegalArgumentException(ModuleMessage.MODULE_NOT_LOADED.format(name, names()));
  }
}
