package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Watchdog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The jars in a watched folder, and what they ask of a kernel. It changes no module itself. */
final class WatchedFolder {
  /**
   * A module whose jar has gone stays until the folder has been at rest for this long, 0.5 s. The
   * user may be about to copy its next version there, or still be copying it.
   */
  private static final long REST_NANOS = Watchdog.TIMEOUT_NANOS / 20;

  /** A jar that cannot be opened is refused once it has not changed for this long, 4 s. */
  private static final long STALL_NANOS = Watchdog.TIMEOUT_NANOS * 2 / 5;

  final Path directory;
  private final RunningModules running;

  /** What each jar held when it was last read. */
  private final Map<Path, ModuleFiles> read = new TreeMap<>();

  /** The jars that the last poll found, each with its stamp and those of its libraries. */
  private Map<Path, Object> jars;

  /** Those of {@link #read} that are up to date, and none of whose files is being copied. */
  private List<ModuleFiles> builds = List.of();

  private long changedAt = System.nanoTime() - REST_NANOS;
  private boolean isAtRest;

  /** Reads the folder for the first time. Some of its modules may have been loaded already. */
  WatchedFolder(Path directory, RunningModules running) {
    this.running = running;
    this.directory = directory.toAbsolutePath().normalize();
    running.snapshot().builds().forEach(files -> read.put(files.absolutePath(), files));
    jars = list();
    read.keySet().retainAll(jars.keySet());
    refresh();
  }

  /** Lists the folder again, and reads the jars that have changed and then rested for one poll. */
  void refresh() {
    long now = System.nanoTime();
    Map<Path, Object> before = jars;
    jars = Files.notExists(directory) ? Map.of() : list();
    boolean hasLostJar = read.keySet().retainAll(jars.keySet());
    for (Map.Entry<Path, Object> jar : jars.entrySet()) {
      if (jar.getValue().equals(before.get(jar.getKey()))) {
        readIfChanged(jar.getKey());
      }
    }
    builds = read.values().stream().filter(it -> it.isCurrent() && !mayGrow(it)).toList();
    if (hasLostJar || builds.size() < jars.size()) {
      changedAt = now;
    }
    isAtRest = now - changedAt >= REST_NANOS;
  }

  /** Returns what a fresh load of the folder would run, except where a running module must stay. */
  Desired desired() {
    List<ModuleFiles> modules = new ArrayList<>(builds);
    Set<String> names = builds.stream().map(ModuleFiles::name).collect(Collectors.toSet());
    for (ModuleFiles stopped : builds.stream().filter(files -> files.isStoppedByUser).toList()) {
      modules.removeIf(files -> files.name().equals(stopped.name()));
    }
    List<ModuleFiles> removed = new ArrayList<>();
    for (ModuleFiles module : running.snapshot().builds()) {
      Path file = module.absolutePath();
      ModuleFiles next = read.get(file);
      boolean isReadable = next != null && next.problems.isEmpty() && builds.contains(next);
      boolean isDeleted = isAtRest && directory.equals(file.getParent()) && Files.notExists(file);
      boolean isUpdate =
          next != null && next.name().equals(module.name()) && !isLower(next, module);
      if (jars.containsKey(file) && (!isReadable || isUpdate)) {
        // The module does not fall back to a lower build while its own jar is being updated.
        modules.removeIf(it -> it.problems.isEmpty() && isLower(it, module));
      } else if (!names.contains(module.name()) && (next != null || isDeleted)) {
        removed.add(module);
      }
    }
    return new Desired(modules, removed, /* isAllOrNothing= */ false);
  }

  /** Lets go of the copies that the watch has made. */
  void discard() {
    read.values().forEach(ModuleFiles::discard);
    read.clear();
    builds = List.of();
  }

  private Map<Path, Object> list() {
    Map<Path, Object> found = new HashMap<>();
    for (Path jar : ModuleSet.visibleJarsIn(directory)) {
      ModuleFiles last = read.get(jar);
      found.put(jar, ModuleFiles.stampsOf(last == null ? Set.of(jar) : last.stamps.keySet()));
    }
    return found;
  }

  private void readIfChanged(Path jar) {
    ModuleFiles last = read.get(jar);
    if (last != null) {
      if (last.isCurrent()) {
        return;
      }
      last.discard();
    }
    ModuleFiles next = new ModuleFiles(jar);
    read.put(jar, next);
    // A jar that changes overrules what the user has done with its module.
    read.values().stream()
        .filter(it -> it.name().equals(next.name()))
        .forEach(it -> it.isStoppedByUser = false);
  }

  /** A jar's index is at its end, so a copy that has not ended cannot be opened. */
  private static boolean mayGrow(ModuleFiles build) {
    return build.hasBrokenJar && System.nanoTime() - build.readAt < STALL_NANOS;
  }

  /** Returns whether a build is a lower version of the same module as another. */
  private static boolean isLower(ModuleFiles build, ModuleFiles other) {
    return build.name().equals(other.name())
        && Descriptor.compare(build.descriptor.version, other.descriptor.version) < 0;
  }
}
