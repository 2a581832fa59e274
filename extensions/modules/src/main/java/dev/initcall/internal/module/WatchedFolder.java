package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Watchdog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The jars in a watched folder, and what they ask of a kernel. It changes no module itself. */
final class WatchedFolder {
  /**
   * A module is unloaded only when its file has been gone for this long, 0.5 s. The user may be
   * deleting the file in order to copy a new one.
   */
  private static final long GRACE_NANOS = Watchdog.TIMEOUT_NANOS / 20;

  /**
   * While another file is still being copied, the module stays for up to this long, 60 s. That file
   * may turn out to be its next version.
   */
  private static final long LONG_GRACE_NANOS = Watchdog.TIMEOUT_NANOS * 6;

  final Path directory;
  private final Map<Path, WatchedJar> jars = new TreeMap<>();

  /** The files that have gone lately, each with the time at which that was seen. */
  private final Map<Path, Long> goneAt = new HashMap<>();

  /** The build of each module that this watch left running. If another runs, the user chose it. */
  private final Map<String, ModuleFiles> chosen = new HashMap<>();

  /** When the last listing began. A file counts as gone only until then, as it may be back now. */
  private long listedAt;

  WatchedFolder(Path directory) {
    this.directory = directory.toAbsolutePath().normalize();
  }

  /** Reads the folder for the first time. Some of its modules may have been loaded already. */
  void lookFirst(List<LinkedModule> loaded) {
    listedAt = System.nanoTime();
    for (Path path : ModuleSet.visibleJarsIn(directory)) {
      WatchedJar jar = new WatchedJar(path);
      jars.put(path, jar);
      jar.lookFirst(
          loaded.stream()
              .map(module -> module.loader.files)
              .filter(files -> fileOf(files).equals(path))
              .findFirst()
              .orElse(null));
    }
  }

  void look() {
    listedAt = System.nanoTime();
    List<Path> paths = Files.notExists(directory) ? List.of() : ModuleSet.visibleJarsIn(directory);
    Map<Path, WatchedJar> earlier = new HashMap<>(jars);
    for (Path path : paths) {
      earlier.remove(path);
      WatchedJar jar = jars.computeIfAbsent(path, WatchedJar::new);
      if (jar.look()) {
        chosen.remove(Objects.requireNonNull(jar.files).name());
      }
    }
    goneAt.values().removeIf(time -> listedAt - time >= LONG_GRACE_NANOS);
    for (WatchedJar gone : earlier.values()) {
      jars.remove(gone.path);
      gone.discard();
      goneAt.put(gone.path, System.nanoTime());
    }
  }

  /** Returns what a fresh load of the folder would run, except where a running module must stay. */
  Desired desired(List<LinkedModule> loaded) {
    Map<String, ModuleFiles> running = new HashMap<>();
    loaded.forEach(module -> running.put(module.name(), module.loader.files));
    List<ModuleFiles> modules = new ArrayList<>();
    Set<String> names = new HashSet<>();
    long grace = GRACE_NANOS;
    for (WatchedJar jar : jars.values()) {
      ModuleFiles files = jar.files;
      if (files == null) {
        grace = LONG_GRACE_NANOS;
        continue;
      }
      ModuleFiles current = running.get(files.name());
      boolean isUsersChoice =
          chosen.containsKey(files.name()) && !chosen.get(files.name()).equals(current);
      names.add(files.name());
      if (!files.problems.isEmpty() || !(isUsersChoice || isOutranked(files, current))) {
        modules.add(files);
      }
    }
    List<ModuleFiles> removed = new ArrayList<>();
    for (LinkedModule module : loaded) {
      if (!names.contains(module.name()) && hasLostItsFile(module.loader.files, grace)) {
        removed.add(module.loader.files);
      }
    }
    return new Desired(modules, removed, false);
  }

  /** Notes which of the folder's builds run after a change that the watch has made. */
  void noteRunning(List<LinkedModule> loaded) {
    Set<ModuleFiles> inFolder = new HashSet<>();
    jars.values().forEach(jar -> inFolder.add(jar.files));
    chosen.values().retainAll(inFolder);
    for (LinkedModule module : loaded) {
      if (inFolder.contains(module.loader.files)) {
        chosen.put(module.name(), module.loader.files);
      }
    }
  }

  /** Lets go of the copies that the watch has made. */
  void discard() {
    jars.values().forEach(WatchedJar::discard);
    chosen.clear();
  }

  /** Returns whether the module's file has been deleted, or overwritten with another module. */
  private boolean hasLostItsFile(ModuleFiles running, long grace) {
    Path file = fileOf(running);
    WatchedJar jar = jars.get(file);
    if (jar != null) {
      return jar.files != null && !jar.files.archives.isEmpty();
    }
    Long since = goneAt.get(file);
    return directory.equals(file.getParent())
        && (since == null ? Files.notExists(file) : listedAt - since >= grace);
  }

  /**
   * Returns whether a build is lower than the running one, whose own file is being rewritten, is
   * broken, or holds an update. The module then stays, and does not fall back to that build.
   */
  private boolean isOutranked(ModuleFiles build, @Nullable ModuleFiles running) {
    WatchedJar own = running == null ? null : jars.get(fileOf(running));
    if (running == null || own == null || Objects.equals(own.files, running)) {
      return false;
    }
    String version = running.descriptor.version();
    ModuleFiles next = own.files;
    return Descriptor.compare(build.descriptor.version(), version) < 0
        && (next == null
            || next.archives.isEmpty()
            || (next.name().equals(running.name())
                && Descriptor.compare(next.descriptor.version(), version) >= 0));
  }

  private static Path fileOf(ModuleFiles files) {
    return files.path.toAbsolutePath().normalize();
  }
}
