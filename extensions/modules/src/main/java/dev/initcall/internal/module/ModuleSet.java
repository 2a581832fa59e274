package dev.initcall.internal.module;

import dev.initcall.BootException;
import dev.initcall.LinkException;
import dev.initcall.Modules;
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
import java.util.List;
import java.util.Optional;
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
    List<ModuleFiles> all = List.of();
    running.begin();
    try {
      all = ModuleFiles.readAll(paths, !isAllOrNothing);
      List<String> problems = new ArrayList<>();
      for (ModuleFiles files : all) {
        if (!files.archives.isEmpty() && running.snapshot().named(files.name()) != null) {
          files.problems.add(ModuleMessage.MODULE_LOADED.format(files.descriptor));
        }
        problems.addAll(files.problems);
      }
      if (isAllOrNothing && !problems.isEmpty()) {
        throw LinkProblems.exception(problems);
      }
      return Reconciliation.reconcile(running, new Desired(all, List.of(), isAllOrNothing));
    } finally {
      for (ModuleFiles files : all) {
        files.discard();
      }
      running.end();
    }
  }

  @Override
  public List<CallResult> replace(Path jar) {
    running.begin();
    ModuleSnapshot before = running.snapshot();
    ModuleFiles files = null;
    try {
      files = new ModuleFiles(jar);
      if (!files.problems.isEmpty()) {
        throw LinkProblems.exception(files.problems);
      }
      if (before.named(files.name()) == null) {
        throw new IllegalArgumentException(
            ModuleMessage.NOTHING_TO_REPLACE.format(files.descriptor, before.names()));
      }
      return Reconciliation.reconcile(running, new Desired(List.of(files), List.of(), true))
          .results;
    } catch (BootException e) {
      // Whoever keeps values of an exclusive module must learn that it has started again.
      ModuleSnapshot now = running.snapshot();
      if (files != null && now.named(files.name()) != null && !now.modules.equals(before.modules)) {
        running.listeners.post(Change.refused(files.name(), e));
      }
      throw e;
    } finally {
      Optional.ofNullable(files).ifPresent(ModuleFiles::discard);
      running.end();
    }
  }

  @Override
  public void unload(String name) {
    named(name); // If the kernel is not up either, this is the more useful message.
    running.begin();
    try {
      List<String> users = running.snapshot().usersOf(name);
      if (!users.isEmpty()) {
        throw Reconciliation.inUse(name, users);
      }
      Reconciliation.reconcile(running, new Desired(List.of(), List.of(named(name).files), true));
    } finally {
      running.end();
    }
  }

  @Override
  public AutoCloseable watch(Path directory) {
    return new Watch(running, new WatchedFolder(directory, running.snapshot().builds()), watches);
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
    ModuleSnapshot snapshot = running.snapshot();
    List<ModuleFacts> facts = new ArrayList<>();
    for (ModuleFiles files : snapshot.builds()) {
      List<String> requires = List.copyOf(files.descriptor.requires.keySet());
      List<String> users = snapshot.usersOf(files.name());
      facts.add(
          new ModuleFacts(files.name(), files.descriptor.version, files.path, requires, users));
    }
    return facts;
  }

  @Override
  public Findings check() {
    return running.snapshot().check(running.host());
  }

  /** Runs when the kernel has closed. */
  @Override
  public void run() {
    for (Watch watch : watches) {
      watch.close();
    }
    running.endShutdown();
  }

  private LinkedModule named(String name) {
    LinkedModule module = running.snapshot().named(name);
    if (module == null) {
      throw new IllegalArgumentException(
          ModuleMessage.MODULE_NOT_LOADED.format(name, running.snapshot().names()));
    }
    return module;
  }
}
