package dev.initcall.internal.module;

import dev.initcall.internal.boot.BootFailure;
import dev.initcall.internal.jvm.Watchdog;
import dev.initcall.internal.message.LinkFailure;
import dev.initcall.internal.module.WatchedJar.State;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Compares a folder with a kernel's modules, and makes the changes that bring them in step. */
final class FolderSync {
  /** A module whose file has gone stays this long, in case it is being deleted and copied anew. */
  private static final long GRACE_NANOS = Watchdog.PATIENCE_NANOS / 20;

  private final Path directory;
  private final Stage stage;
  private final Map<Path, WatchedJar> jars = new TreeMap<>();

  /** The files that have gone, each with the time at which that was seen. */
  private final Map<Path, Long> gone = new HashMap<>();

  /** The modules without a file that could not be unloaded, and whose listeners know that. */
  private final Set<String> stuck = new HashSet<>();

  /** The refusals of the present turn. A later step of the same turn may still undo one. */
  private final Map<WatchedJar, RuntimeException> refusals = new LinkedHashMap<>();

  private int changesSeen;
  private boolean isDue;

  FolderSync(Path directory, Stage stage) {
    this.directory = directory;
    this.stage = stage;
  }

  Path directory() {
    return directory;
  }

  /** Takes the jars that are there at the start for whole, unless they look otherwise. */
  void lookFirst() {
    list(EachLoad.visibleJarsIn(directory));
    for (WatchedJar jar : jars.values()) {
      long age = System.currentTimeMillis() - jar.stamp.modified().toMillis();
      inspect(jar, TimeUnit.MILLISECONDS.toNanos(age));
      if (jar.state == State.READY && loadedFrom(jar.path) != null) {
        jar.state = State.APPLIED;
      }
    }
  }

  /** Reads the folder, without the turn. Returns whether there is anything to {@link #apply}. */
  boolean look() {
    Set<WatchedJar> earlier = new HashSet<>(jars.values());
    list(Files.notExists(directory) ? List.of() : EachLoad.visibleJarsIn(directory));
    for (WatchedJar jar : jars.values()) {
      if (jar.state == State.ARRIVING && earlier.contains(jar)) {
        inspect(jar, jar.nanosUnchanged());
      }
    }
    gone.keySet().removeIf(path -> jars.containsKey(path) || loadedFrom(path) == null);
    return isDue
        || changesSeen != stage.changes()
        || orphans().stream().anyMatch(module -> !stuck.contains(module.name()));
  }

  /** Unloads, replaces and loads during the caller's turn, until nothing more can be done. */
  void apply() {
    isDue = false;
    try {
      do {
        if (changesSeen != stage.changes()) {
          changesSeen = stage.changes();
          jars.values().stream()
              .filter(jar -> jar.state == State.UNLINKED)
              .forEach(jar -> jar.state = State.READY);
        }
        unloadOrphans();
      } while (applyWinners() || changesSeen != stage.changes());
      refusals.forEach(this::report);
      reportStuck();
    } finally {
      refusals.clear();
    }
  }

  private void list(List<Path> paths) {
    Map<Path, WatchedJar> earlier = new HashMap<>(jars);
    jars.clear();
    for (Path path : paths) {
      WatchedJar.Stamp stamp = WatchedJar.Stamp.of(path);
      if (stamp != null) {
        WatchedJar known = earlier.remove(path);
        boolean same = known != null && known.stamp.equals(stamp) && !known.hasOtherLibraries();
        jars.put(path, known != null && same ? known : new WatchedJar(path, stamp));
      }
    }
    for (Path path : earlier.keySet()) {
      gone.put(path, System.nanoTime());
      isDue = true;
    }
  }

  private void inspect(WatchedJar jar, long nanosUnchanged) {
    ModuleFiles files = jar.mayStillGrow(nanosUnchanged) ? null : jar.open();
    if (files != null) {
      files.release(false);
      jar.state = State.READY;
      isDue = true;
    }
  }

  /** Returns the modules whose files have gone and have no successor, the last started first. */
  private List<LinkedModule> orphans() {
    List<LinkedModule> orphans = new ArrayList<>();
    if (gone.isEmpty()) {
      return orphans;
    }
    // A file that is still arriving may turn out to be the next version.
    boolean isArriving = jars.values().stream().anyMatch(jar -> jar.state == State.ARRIVING);
    long wait = isArriving ? 6 * Watchdog.PATIENCE_NANOS : GRACE_NANOS;
    for (LinkedModule module : stage.modules()) {
      boolean hasGone =
          gone.entrySet().stream()
              .anyMatch(
                  file ->
                      isSame(file.getKey(), module.path())
                          && System.nanoTime() - file.getValue() >= wait);
      if (hasGone
          && jars.values().stream()
              .noneMatch(jar -> jar.descriptor != null && jar.name().equals(module.name()))) {
        orphans.add(0, module);
      }
    }
    return orphans;
  }

  private void unloadOrphans() {
    for (LinkedModule module : orphans()) {
      if (stage.lineup().usersOf(module.name()).isEmpty()) {
        stage.unload(module);
      }
    }
  }

  private void reportStuck() {
    List<LinkedModule> orphans = orphans();
    stuck.retainAll(Lineup.namesOf(orphans));
    for (LinkedModule module : orphans) {
      RuntimeException refusal = stage.refusalToUnload(module);
      if (refusal != null && stuck.add(module.name())) {
        stage.refuse(Change.refused(module.name(), refusal));
      }
    }
  }

  /** Tries the file that should stand for each module. Returns whether any was tried. */
  private boolean applyWinners() {
    Map<ModuleFiles, WatchedJar> opened = new LinkedHashMap<>();
    try {
      for (WatchedJar jar : winners()) {
        ModuleFiles files = jar.open();
        // Until it has been tried, so that an error in between cannot repeat itself for ever.
        jar.state = files == null ? State.ARRIVING : State.FAILED;
        if (files != null) {
          opened.put(files, jar);
        }
      }
      List<ModuleFiles> versions = new ArrayList<>();
      List<ModuleFiles> additions = new ArrayList<>();
      opened.forEach(
          (files, jar) -> {
            if (!files.problems.isEmpty()) {
              refusals.put(jar, LinkFailure.of(files.problems));
            } else {
              (stage.lineup().named(files.name()) != null ? versions : additions).add(files);
            }
          });
      replace(versions, opened);
      for (Change change : EachLoad.run(stage, additions)) {
        additions.stream()
            .filter(files -> files.name().equals(change.name()))
            .forEach(files -> settle(List.of(files), opened, change.error()));
      }
      return !opened.isEmpty();
    } finally {
      ModuleFiles.releaseAll(List.copyOf(opened.keySet()));
    }
  }

  /** Versions that arrive together may work only together, so they are first tried as one. */
  private void replace(List<ModuleFiles> versions, Map<ModuleFiles, WatchedJar> opened) {
    if (versions.isEmpty()) {
      return;
    }
    try {
      new Replacement(stage, versions).run();
      settle(versions, opened, null);
    } catch (LinkFailure | BootFailure e) {
      if (versions.size() == 1) {
        settle(versions, opened, e);
      } else {
        versions.forEach(version -> replace(List.of(version), opened));
      }
    }
  }

  private void settle(
      List<ModuleFiles> tried,
      Map<ModuleFiles, WatchedJar> opened,
      @Nullable RuntimeException error) {
    for (ModuleFiles files : tried) {
      WatchedJar jar = Objects.requireNonNull(opened.get(files));
      if (error != null) {
        jar.state = error instanceof LinkFailure ? State.UNLINKED : State.FAILED;
        refusals.put(jar, error);
        continue;
      }
      for (WatchedJar other : jars.values()) {
        if (other.state == State.APPLIED && other.name().equals(jar.name())) {
          other.state = State.READY;
        }
      }
      jar.state = State.APPLIED;
      refusals.remove(jar);
    }
  }

  /** Returns, for each module, its highest usable version if that has not been applied yet. */
  private List<WatchedJar> winners() {
    List<WatchedJar> winners = new ArrayList<>();
    Map<String, List<WatchedJar>> byName = new LinkedHashMap<>();
    for (WatchedJar jar : jars.values()) {
      if (jar.state == State.READY && jar.descriptor == null) {
        winners.add(jar); // It is refused, and has no rival since its name is not known.
      } else if (jar.state == State.READY || jar.state == State.APPLIED) {
        byName.computeIfAbsent(jar.name(), name -> new ArrayList<>()).add(jar);
      }
    }
    for (List<WatchedJar> rivals : byName.values()) {
      WatchedJar best =
          Collections.max(
              rivals,
              (one, other) ->
                  EachLoad.compare(descriptorOf(one), one.path, descriptorOf(other), other.path));
      for (WatchedJar jar : rivals) {
        if (!jar.equals(best) && !jar.isKnownLoser) {
          EachLoad.warnOfTwoVersions(descriptorOf(best), best.path, descriptorOf(jar), jar.path);
        }
        jar.isKnownLoser = !jar.equals(best);
      }
      if (best.state == State.READY && !isOutranked(best)) {
        winners.add(best);
      }
    }
    return winners;
  }

  /**
   * A module whose own file is being rewritten, or was broken, does not fall back to a lower one.
   */
  private boolean isOutranked(WatchedJar jar) {
    LinkedModule loaded = stage.lineup().named(jar.name());
    if (loaded == null || isSame(loaded.path(), jar.path)) {
      return false;
    }
    boolean fileIsThere =
        jars.values().stream()
            .anyMatch(
                own ->
                    isSame(own.path, loaded.path())
                        && (own.descriptor == null || own.name().equals(jar.name()))
                        && own.state != State.READY);
    return fileIsThere
        && Descriptor.compare(descriptorOf(jar).version(), loaded.descriptor().version()) < 0;
  }

  /** A file that is tried again is reported again only if the reason is another. */
  private void report(WatchedJar jar, RuntimeException error) {
    String reason = String.valueOf(error.getMessage());
    if (!reason.equals(jar.reported)) {
      jar.reported = reason;
      stage.refuse(Change.refused(jar.name(), error));
    }
  }

  private @Nullable LinkedModule loadedFrom(Path file) {
    return stage.modules().stream()
        .filter(module -> isSame(module.path(), file))
        .findFirst()
        .orElse(null);
  }

  private static Descriptor descriptorOf(WatchedJar jar) {
    return Objects.requireNonNull(jar.descriptor);
  }

  private static boolean isSame(Path one, Path other) {
    return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }
}
