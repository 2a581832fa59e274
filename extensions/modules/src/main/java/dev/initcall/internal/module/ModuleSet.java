package dev.initcall.internal.module;

import dev.initcall.BootException;
import dev.initcall.LinkException;
import dev.initcall.Modules;
import dev.initcall.internal.check.Check;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.extension.Change;
import dev.initcall.internal.extension.ModuleFacts;
import dev.initcall.internal.extension.ModulesExtension;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.run.CallResult;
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

/** The modules of one kernel. Each method says what is desired, and leaves the rest to others. */
final class ModuleSet implements ModulesExtension.Manager, Runnable {
  private final RunningModules running;
  private final Set<Watch> watches = ConcurrentHashMap.newKeySet();

  ModuleSet(Lifecycle lifecycle, RunState state, ModulesExtension.Starter starter) {
    running = new RunningModules(lifecycle, state, starter);
    lifecycle.onClosed(this);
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

  /** Returns the {@link #jarsIn} a directory, without hidden files and editors' lock files. */
  static List<Path> visibleJarsIn(Path directory) {
    List<Path> jars = jarsIn(directory);
    jars.removeIf(jar -> ".~#".indexOf(String.valueOf(jar.getFileName()).charAt(0)) >= 0);
    return jars;
  }

  @Override
  public List<CallResult> load(Path jar) {
    return loadNew(List.of(jar), true).results;
  }

  @Override
  public List<CallResult> loadAll(Path directory) {
    return loadNew(jarsIn(directory), true).results;
  }

  @Override
  public List<Change> loadEach(Path directory) {
    return List.copyOf(loadNew(visibleJarsIn(directory), false).outcomes.values());
  }

  private Reconciliation loadNew(List<Path> paths, boolean isAllOrNothing) {
    running.begin();
    List<ModuleFiles> all = List.of();
    try {
      all = ModuleFiles.readAll(paths);
      for (ModuleFiles files : all) {
        if (!files.archives.isEmpty() && running.snapshot().named(files.name()) != null) {
          files.problems.add(ModuleMessage.MODULE_LOADED.format(files));
        }
      }
      return Reconciliation.reconcile(running, new Desired(all, List.of(), isAllOrNothing));
    } finally {
      ModuleFiles.discard(all);
      running.end();
    }
  }

  @Override
  public List<CallResult> replace(Path jar) {
    running.begin();
    List<LinkedModule> before = running.modules();
    ModuleFiles files = null;
    try {
      files = new ModuleFiles(jar);
      if (!files.problems.isEmpty()) {
        throw LinkProblems.exception(files.problems);
      }
      if (running.snapshot().named(files.name()) == null) {
        throw new IllegalArgumentException(ModuleMessage.NOTHING_TO_REPLACE.format(files, names()));
      }
      return Reconciliation.reconcile(running, new Desired(List.of(files), List.of(), true))
          .results;
    } catch (BootException e) {
      // Whoever keeps values of an exclusive module must learn that it has started again.
      if (files != null && names().contains(files.name()) && !running.modules().equals(before)) {
        running.listeners.post(Change.refused(files.name(), e));
      }
      throw e;
    } finally {
      ModuleFiles.discard(files == null ? List.of() : List.of(files));
      running.end();
    }
  }

  @Override
  public void unload(String name) {
    if (!running.tryBegin()) {
      named(name); // That the module is not loaded is the more useful message.
      throw new IllegalStateException(ModuleMessage.MODULE_NOT_NOW.format());
    }
    try {
      ModuleFiles files = named(name).loader.files;
      List<String> users = running.snapshot().usersOf(name);
      if (!users.isEmpty()) {
        throw Reconciliation.inUse(name, users);
      }
      Reconciliation.reconcile(running, new Desired(List.of(), List.of(files), true));
    } finally {
      running.end();
    }
  }

  @Override
  public AutoCloseable watch(Path directory) {
    Watch watch = new Watch(running, new WatchedFolder(directory), watches);
    watch.start();
    return watch;
  }

  @Override
  public Modules.Hold hold() {
    return running.holds.begin();
  }

  @Override
  public AutoCloseable listen(Consumer<Change> listener) {
    return running.listeners.add(listener);
  }

  @Override
  public List<ModuleFacts> facts() {
    List<LinkedModule> all = running.modules();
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

  @Override
  public Findings check() {
    List<LinkedModule> all = running.modules();
    Findings ofHost =
        Check.of(running.host(), all.stream().flatMap(module -> module.tables.stream()).toList());
    List<String> warnings = new ArrayList<>(ofHost.warnings());
    all.forEach(module -> warnings.addAll(module.checkWarnings()));
    return new Findings(ofHost.errors(), warnings);
  }

  /** Runs when the kernel has closed. */
  @Override
  public void run() {
    for (Watch watch : watches) {
      watch.close();
    }
    running.endShutdown();
  }

  private List<String> names() {
    return running.modules().stream().map(LinkedModule::name).toList();
  }

  private LinkedModule named(String name) {
    return running.modules().stream()
        .filter(module -> module.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    ModuleMessage.MODULE_NOT_LOADED.format(name, names())));
  }
}
