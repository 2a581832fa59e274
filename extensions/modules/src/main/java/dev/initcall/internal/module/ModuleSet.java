package dev.initcall.internal.module;

import dev.initcall.BootException;
import dev.initcall.LinkException;
import dev.initcall.ModuleEvent;
import dev.initcall.internal.boot.CallResult;
import dev.initcall.internal.check.Check;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.extension.Change;
import dev.initcall.internal.extension.ModuleFacts;
import dev.initcall.internal.extension.ModulesExtension;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.shutdown.Lifecycle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * The modules of one kernel. Each change first takes the kernel's turn, which one thread has at a
 * time.
 */
final class ModuleSet implements ModulesExtension.Manager {
  private final Lifecycle lifecycle;
  private final RunningModules running;
  private final Host host;
  private final Set<WatchThread> watches = ConcurrentHashMap.newKeySet();

  ModuleSet(Lifecycle lifecycle, RunState state, ModulesExtension.Starter starter) {
    this.lifecycle = lifecycle;
    running = new RunningModules(lifecycle, state, starter);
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
  static List<Path> jarsIn(Path directory) {
    try {
      List<Path> jars = new ArrayList<>();
      for (Path jar : Jars.in(directory)) {
        if (!Files.isDirectory(jar)) {
          jars.add(jar);
        }
      }
      return jars;
    } catch (BadInputException e) {
      throw new LinkException(e.getMessage());
    }
  }

  @Override
  public List<CallResult> load(Path jar) {
    return loadTogether(List.of(jar));
  }

  @Override
  public List<CallResult> loadAll(Path directory) {
    return loadTogether(jarsIn(directory));
  }

  /** Links all modules before any starts, and keeps all or none. Returns their calls' results. */
  private List<CallResult> loadTogether(List<Path> paths) {
    beginTurn();
    List<ModuleFiles> files = List.of();
    try {
      files = ModuleFiles.openAll(paths);
      Lineup present = running.lineup();
      List<LinkedModule> modules = running.batch(files, present).linkAllOrThrow();
      List<CallResult> results = running.start(modules, present);
      running.show(present.with(modules), ModuleEvent.Kind.LOADED, modules);
      return results;
    } finally {
      endTurn(files);
    }
  }

  @Override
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

  @Override
  public List<CallResult> replace(Path path) {
    beginTurn();
    List<ModuleFiles> files = List.of();
    try {
      ModuleFiles version = new ModuleFiles(path);
      files = List.of(version);
      if (!version.problems.isEmpty()) {
        throw LinkProblems.exception(version.problems);
      }
      Lineup before = running.lineup();
      if (before.named(version.name()) == null) {
        throw new IllegalArgumentException(
            ModuleMessage.NOTHING_TO_REPLACE.format(version, names()));
      }
      try {
        return new Replacement(running, files).run();
      } catch (BootException e) {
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

  @Override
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
  @Override
  public AutoCloseable watch(Path directory) {
    WatchThread watch = new WatchThread(this, new FolderSync(directory, running), watches);
    watch.start(host.loader());
    return watch;
  }

  @Override
  public AutoCloseable listen(Consumer<Change> listener) {
    return running.listeners.add(listener);
  }

  /** Returns the loaded modules, in the order in which they started. */
  List<LinkedModule> list() {
    return running.modules();
  }

  @Override
  public List<ModuleFacts> facts() {
    List<LinkedModule> all = list();
    Map<String, List<String>> users = new HashMap<>();
    for (LinkedModule module : all) {
      for (String used : module.uses()) {
        users.computeIfAbsent(used, name -> new ArrayList<>()).add(module.name());
      }
    }
    return all.stream()
        .map(
            module ->
                new ModuleFacts(
                    module.name(),
                    module.descriptor().version(),
                    module.path(),
                    List.copyOf(module.descriptor().requiredNames()),
                    List.copyOf(users.getOrDefault(module.name(), List.of()))))
        .toList();
  }

  List<String> names() {
    return List.copyOf(Lineup.namesOf(list()));
  }

  /** Checks the host, and adds the warnings about the loaded modules. */
  @Override
  public Findings check() {
    List<LinkedModule> all = list();
    Findings ofHost =
        Check.of(host, all.stream().flatMap(module -> module.tables.stream()).toList());
    List<String> warnings = new ArrayList<>(ofHost.warnings());
    all.forEach(module -> warnings.addAll(module.checkWarnings()));
    return new Findings(ofHost.errors(), warnings);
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
      running.show(running.lineup().without(all), ModuleEvent.Kind.UNLOADED, List.of());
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
