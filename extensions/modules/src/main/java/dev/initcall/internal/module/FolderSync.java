package dev.initcall.internal.module;

import dev.initcall.BootException;
import dev.initcall.LinkException;
import dev.initcall.internal.extension.Change;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.module.WatchedJar.State;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the changes that bring a kernel's modules in step with a folder. */
final class FolderSync {
  private final WatchedFolder folder;
  private final RunningModules running;

  /** The modules without a file that could not be unloaded, and whose listeners know that. */
  private final Set<String> stuck = new HashSet<>();

  /** The files that are being tried, with the jar that each was read from. */
  private final Map<ModuleFiles, WatchedJar> opened = new LinkedHashMap<>();

  /** The refusals of the present turn. A later step of the same turn may still undo one. */
  private final Map<WatchedJar, RuntimeException> refusals = new LinkedHashMap<>();

  private int changesSeen;

  /** Reads the folder for the first time, which must exist. */
  FolderSync(Path directory, RunningModules running) {
    this.running = running;
    folder = new WatchedFolder(directory);
    folder.lookFirst(running.modules());
  }

  Path directory() {
    return folder.directory;
  }

  /** Reads the folder, without the turn. Returns whether there is anything to {@link #apply}. */
  boolean look() {
    return folder.look(running.modules())
        || changesSeen != running.changes()
        || !stuck.containsAll(Lineup.namesOf(folder.orphans(running.modules())));
  }

  /** Unloads, replaces and loads during the caller's turn, until nothing more can be done. */
  void apply() {
    try {
      do {
        changesSeen = running.changes();
        folder.retryUnlinked();
        unloadOrphans();
        while (tryWinners()) {
          // A version that was refused lets the next lower one win.
        }
      } while (changesSeen != running.changes());
      refusals.forEach(this::report);
      reportStuck();
    } finally {
      refusals.clear();
    }
  }

  private void unloadOrphans() {
    for (LinkedModule module : folder.orphans(running.modules())) {
      if (running.refusalToUnload(module) == null) {
        running.unload(module);
      }
    }
  }

  /** Tries the file that should stand for each module. Returns whether any was tried. */
  private boolean tryWinners() {
    List<ModuleFiles> versions = new ArrayList<>();
    Map<String, ModuleFiles> additions = new LinkedHashMap<>();
    try {
      for (WatchedJar jar : folder.winners(running.lineup())) {
        ModuleFiles files = jar.open();
        // It counts as failed until it is settled, so that no error can repeat itself for ever.
        jar.state = files == null ? State.ARRIVING : State.FAILED;
        if (files == null) {
          continue;
        }
        opened.put(files, jar);
        if (!files.problems.isEmpty()) {
          refusals.put(jar, LinkProblems.exception(files.problems));
        } else if (running.lineup().named(files.name()) != null) {
          versions.add(files);
        } else {
          additions.put(files.name(), files);
        }
      }
      if (!versions.isEmpty()) {
        replace(versions);
      }
      for (Change change : EachLoad.run(running, List.copyOf(additions.values()))) {
        settle(Objects.requireNonNull(additions.get(change.name())), change.error());
      }
      return !opened.isEmpty();
    } finally {
      ModuleFiles.releaseAll(List.copyOf(opened.keySet()));
      opened.clear();
    }
  }

  /** Versions that wait together may work only together, so they are first tried as one. */
  private void replace(List<ModuleFiles> versions) {
    try {
      new Replacement(running, versions).run();
      versions.forEach(version -> settle(version, null));
    } catch (LinkException | BootException e) {
      if (versions.size() == 1) {
        settle(versions.get(0), e);
      } else {
        versions.forEach(version -> replace(List.of(version)));
      }
    }
  }

  private void settle(ModuleFiles files, @Nullable RuntimeException error) {
    WatchedJar jar = Objects.requireNonNull(opened.get(files));
    if (error == null) {
      folder.applied(jar);
      refusals.remove(jar);
    } else {
      jar.state = error instanceof LinkException ? State.UNLINKED : State.FAILED;
      refusals.put(jar, error);
    }
  }

  /** A file that is tried again is reported again only if the reason is another. */
  private void report(WatchedJar jar, RuntimeException error) {
    String reason = String.valueOf(error.getMessage());
    if (!reason.equals(jar.reported)) {
      jar.reported = reason;
      running.refuse(Change.refused(jar.name(), error));
    }
  }

  private void reportStuck() {
    List<LinkedModule> orphans = folder.orphans(running.modules());
    stuck.retainAll(Lineup.namesOf(orphans));
    for (LinkedModule module : orphans) {
      RuntimeException refusal = running.refusalToUnload(module);
      if (refusal != null && stuck.add(module.name())) {
        running.refuse(Change.refused(module.name(), refusal));
      }
    }
  }
}
