package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Watchdog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
  private final Map<Path, ModuleFiles> read = new HashMap<>();

  /** The stamps of each jar and its libraries at the last poll that found them changed. */
  private final Map<Path, Map<Path, Object>> changes = new HashMap<>();

  /** The jars in the folder. One has no build while it or one of its libraries is being copied. */
  private Map<Path, Optional<ModuleFiles>> jars = Map.of();

  private long changedAt = System.nanoTime() - REST_NANOS;
  private boolean isAtRest;

  /** Reads the folder for the first time. Some of its modules may have been loaded already. */
  WatchedFolder(Path directory, RunningModules running) {
    this.running = running;
    this.directory = directory.toAbsolutePath().normalize();
    running.snapshot().builds().forEach(files -> read.put(files.absolutePath(), files));
    ModuleSet.visibleJarsIn(this.directory).forEach(jar -> changes.put(jar, stampsOf(jar)));
    refresh();
  }

  /** Lists the folder again, and reads the jars that have changed. */
  void refresh() {
    long now = System.nanoTime();
    Set<Path> before = jars.keySet();
    List<Path> paths = Files.notExists(directory) ? List.of() : ModuleSet.visibleJarsIn(directory);
    jars = new TreeMap<>();
    paths.forEach(jar -> jars.put(jar, buildOf(jar)));
    read.keySet().retainAll(jars.keySet());
    changes.keySet().retainAll(jars.keySet());
    if (!jars.keySet().containsAll(before) || jars.containsValue(Optional.empty())) {
      changedAt = now;
    }
    isAtRest = now - changedAt >= REST_NANOS;
  }

  /** Returns what a fresh load of the folder would run, except where a running module must stay. */
  Desired desired() {
    List<ModuleFiles> modules = new ArrayList<>(builds().toList());
    Set<String> names = builds().map(ModuleFiles::name).collect(Collectors.toSet());
    for (ModuleFiles stopped : builds().filter(files -> files.isStoppedByUser).toList()) {
      modules.removeIf(files -> files.name().equals(stopped.name()));
    }
    List<ModuleFiles> removed = new ArrayList<>();
    for (ModuleFiles module : running.snapshot().builds()) {
      Path file = module.absolutePath();
      ModuleFiles next = jars.getOrDefault(file, Optional.empty()).orElse(null);
      boolean isUnreadable = jars.containsKey(file) && (next == null || !next.problems.isEmpty());
      boolean isDeleted = isAtRest && directory.equals(file.getParent()) && Files.notExists(file);
      boolean isUpdate =
          next != null && next.name().equals(module.name()) && !isLower(next, module);
      if (isUnreadable || isUpdate) {
        // The module does not fall back to a lower build while its own jar is being updated.
        modules.removeIf(it -> it.problems.isEmpty() && isLower(it, module));
      } else if (!names.contains(module.name()) && (next != null || isDeleted)) {
        removed.add(module);
      }
    }
    return new Desired(modules, removed, /* isAllOrNothing= */ false);
  }

  /** Closes the jars of the builds that do not run. */
  void closeUnusedFiles() {
    read.values().forEach(ModuleFiles::closeIfUnused);
  }

  /** Lets go of the copies that the watch has made. */
  void discard() {
    read.values().forEach(ModuleFiles::discard);
    read.clear();
    jars = Map.of();
  }

  /** Reads a jar if it has changed and has then been at rest for one poll. */
  private Optional<ModuleFiles> buildOf(Path jar) {
    ModuleFiles build = read.get(jar);
    if (build == null || !build.isCurrent()) {
      Map<Path, Object> stamps = stampsOf(jar);
      if (!stamps.equals(changes.put(jar, stamps))) {
        return Optional.empty();
      }
      if (build != null) {
        build.discard();
      }
      build = new ModuleFiles(jar);
      build.closeIfUnused();
      read.put(jar, build);
      // A jar that changes overrules what the user has done with its module.
      String name = build.name();
      read.values().stream()
          .filter(it -> it.name().equals(name))
          .forEach(it -> it.isStoppedByUser = false);
    }
    // A jar's index is at its end, so a copy that has not ended cannot be opened.
    boolean mayGrow = build.hasBrokenJar && System.nanoTime() - build.readAt < STALL_NANOS;
    return mayGrow || !build.isCurrent() ? Optional.empty() : Optional.of(build);
  }

  /** Returns the present stamps of a jar, and of the libraries that it named when last read. */
  private Map<Path, Object> stampsOf(Path jar) {
    ModuleFiles last = read.get(jar);
    return ModuleFiles.stampsOf(last == null ? Set.of(jar) : last.stamps.keySet());
  }

  private Stream<ModuleFiles> builds() {
    return jars.values().stream().flatMap(Optional::stream);
  }

  /** Returns whether a build is a lower version of the same module as another. */
  private static boolean isLower(ModuleFiles build, ModuleFiles other) {
    return build.name().equals(other.name())
        && Descriptor.compare(build.descriptor.version, other.descriptor.version) < 0;
  }
}
