package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Watchdog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

  final Path directory;
  private final RunningModules running;
  private final Map<Path, WatchedJar> jars = new TreeMap<>();
  private long changedAt = System.nanoTime() - REST_NANOS;
  private boolean isAtRest;

  /** Reads the folder for the first time. Some of its modules may have been loaded already. */
  WatchedFolder(Path directory, RunningModules running) {
    this.running = running;
    this.directory = directory.toAbsolutePath().normalize();
    ModuleSet.visibleJarsIn(this.directory).forEach(path -> jars.put(path, new WatchedJar(path)));
    for (ModuleFiles files : running.snapshot().builds()) {
      WatchedJar jar = jars.get(files.absolutePath());
      if (jar != null) {
        jar.adopt(files);
      }
    }
    refresh();
  }

  /** Lists the folder again, and reads the jars that have changed. */
  void refresh() {
    long now = System.nanoTime();
    List<Path> paths = Files.notExists(directory) ? List.of() : ModuleSet.visibleJarsIn(directory);
    Map<Path, WatchedJar> gone = new HashMap<>(jars);
    for (Path path : paths) {
      WatchedJar jar = gone.remove(path);
      if (jar == null) {
        jars.put(path, new WatchedJar(path));
      } else if (jar.readIfChanged()) {
        // A jar that changes overrules what the user has done with its module.
        String name = Objects.requireNonNull(jar.files).name();
        builds().filter(it -> it.name().equals(name)).forEach(it -> it.isStoppedByUser = false);
      }
    }
    gone.values().forEach(WatchedJar::discard);
    jars.keySet().removeAll(gone.keySet());
    boolean isCopying = builds().count() < jars.size();
    if (!gone.isEmpty() || isCopying) {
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
      WatchedJar own = jars.get(file);
      ModuleFiles next = own == null ? null : own.files;
      boolean isUnreadable = own != null && (next == null || !next.problems.isEmpty());
      boolean isDeleted = isAtRest && directory.equals(file.getParent()) && Files.notExists(file);
      boolean isUpdate =
          next != null && next.name().equals(module.name()) && !isLower(next, module);
      if (isUnreadable || isUpdate) {
        // The module does not fall back to a lower build while its own jar is being updated.
        modules.removeIf(it -> it.problems.isEmpty() && isLower(it, module));
      } else if (!names.contains(module.name()) && (own != null || isDeleted)) {
        removed.add(module);
      }
    }
    return new Desired(modules, removed, /* isAllOrNothing= */ false);
  }

  /** Lets go of the copies that the watch has made. */
  void discard() {
    jars.values().forEach(WatchedJar::discard);
  }

  private Stream<ModuleFiles> builds() {
    return jars.values().stream().map(jar -> jar.files).filter(Objects::nonNull);
  }

  /** Returns whether a build is a lower version of the same module as another. */
  private static boolean isLower(ModuleFiles build, ModuleFiles other) {
    return build.name().equals(other.name())
        && Descriptor.compare(build.descriptor.version, other.descriptor.version) < 0;
  }
}
