package dev.initcall.internal.module;

import dev.initcall.BootException;
import dev.initcall.Modules;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.extension.Change;
import dev.initcall.internal.extension.ModuleFacts;
import dev.initcall.internal.extension.ModulesExtension;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.run.CallResult;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.shutdown.Lifecycle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Implements {@code Modules} for one kernel. {@link Reconciliation} makes the changes. */
final class ModuleSet implements ModulesExtension.Manager {
  private enum Way {
    LOAD_ALL,
    LOAD_EACH,
    REPLACE
  }

  private final RunningModules running;
  private final Lifecycle lifecycle;

  ModuleSet(Lifecycle lifecycle, RunState state, ModulesExtension.Starter starter) {
    running = new RunningModules(lifecycle, state, starter);
    this.lifecycle = lifecycle;
  }

  /** Returns the jars directly in a directory. Its folders are left to hold libraries. */
  static List<Path> jarsIn(Path directory) {
    List<Path> jars = Jars.in(directory);
    for (Path jar : List.copyOf(jars)) {
      if (Files.isDirectory(jar)) {
        jars.remove(jar);
      }
    }
    return jars;
  }

  /** Returns the {@link #jarsIn} a directory, without hidden files and editors' lock files. */
  static List<Path> visibleJarsIn(Path directory) {
    List<Path> jars = jarsIn(directory);
    jars.removeIf(jar -> ".~#".indexOf(String.valueOf(jar.getFileName()).charAt(0)) >= 0);
    return jars;
  }

  @Override
  public List<CallResult> load(Path jar) {
    return start(List.of(jar), Way.LOAD_ALL).results;
  }

  @Override
  public List<CallResult> loadAll(Path directory) {
    return start(jarsIn(directory), Way.LOAD_ALL).results;
  }

  @Override
  public List<Change> loadEach(Path directory) {
    return List.copyOf(start(visibleJarsIn(directory), Way.LOAD_EACH).outcomes.values());
  }

  @Override
  public List<CallResult> replace(Path jar) {
    return start(List.of(jar), Way.REPLACE).results;
  }

  private Reconciliation start(List<Path> paths, Way way) {
    running.begin();
    ModuleSnapshot before = running.snapshot();
    List<ModuleFiles> all = List.of();
    try {
      all = ModuleFiles.readAll(paths, way == Way.LOAD_EACH);
      List<String> problems = new ArrayList<>();
      for (ModuleFiles files : all) {
        boolean isLoaded = before.named(files.name()) != null;
        if (files.problems.isEmpty() && isLoaded && way != Way.REPLACE) {
          files.problems.add(ModuleMessage.MODULE_LOADED.format(files.descriptor));
        } else if (files.problems.isEmpty() && !isLoaded && way == Way.REPLACE) {
          throw new IllegalArgumentException(
              ModuleMessage.NOTHING_TO_REPLACE.format(files.descriptor, before.names()));
        }
        problems.addAll(files.problems);
      }
      if (way != Way.LOAD_EACH && !problems.isEmpty()) {
        throw LinkProblems.exception(problems);
      }
      return new Reconciliation(running, new Desired(all, List.of(), way != Way.LOAD_EACH)).run();
    } catch (BootException e) {
      // If an exclusive module has started again, tell the listeners, who may keep its old values.
      ModuleSnapshot now = running.snapshot();
      if (way == Way.REPLACE
          && now.named(all.get(0).name()) != null
          && !now.modules.equals(before.modules)) {
        running.listeners.post(Change.refused(all.get(0).name(), e));
      }
      throw e;
    } finally {
      for (ModuleFiles files : all) {
        files.discard();
      }
      running.end();
    }
  }

  @Override
  public void unload(String name) {
    running.begin();
    try {
      LinkedModule module = running.snapshot().named(name);
      if (module == null) {
        throw new IllegalArgumentException(
            ModuleMessage.MODULE_NOT_LOADED.format(name, running.snapshot().names()));
      }
      List<String> users = running.snapshot().usersOf(module.files);
      if (!users.isEmpty()) {
        throw Reconciliation.inUse(name, users);
      }
      new Reconciliation(
              running, new Desired(List.of(), List.of(module.files), /* isAllOrNothing= */ true))
          .run();
    } finally {
      running.end();
    }
  }

  @Override
  public AutoCloseable watch(Path directory) {
    Watch watch = new Watch(running, new WatchedFolder(directory, running));
    lifecycle.onClosed(watch::close);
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
    ModuleSnapshot snapshot = running.snapshot();
    List<ModuleFacts> facts = new ArrayList<>();
    for (ModuleFiles files : snapshot.builds()) {
      List<String> requires = List.copyOf(files.descriptor.requires.keySet());
      List<String> users = snapshot.usersOf(files);
      facts.add(
          new ModuleFacts(files.name(), files.descriptor.version, files.path, requires, users));
    }
    return facts;
  }

  @Override
  public Findings check() {
    return ModuleCheck.of(running.host(), running.snapshot().modules);
  }
}
