package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Watchdog;
import dev.initcall.internal.module.WatchedJar.State;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The jars in a watched folder, and what they ask of a kernel. It changes no module itself. */
final class WatchedFolder {
  /**
   * A module is unloaded only when its file has been gone for this long, 0.5 s. The user may be
   * deleting the file in order to copy a new one.
   */
  private static final long GRACE_NANOS = Watchdog.PATIENCE_NANOS / 20;

  /**
   * While another file is still being copied, the module stays for up to this long, 60 s. That file
   * may turn out to be its next version.
   */
  private static final long LONG_GRACE_NANOS = Watchdog.PATIENCE_NANOS * 6;

  final Path directory;
  private final Map<Path, WatchedJar> jars = new TreeMap<>();

  /** The files of loaded modules that have gone, each with the time at which that was seen. */
  private final Map<Path, Long> gone = new HashMap<>();

  /**
   * When the last listing began. A file counts as gone only until then, as it may be back by now.
   */
  private long listedAt;

  WatchedFolder(Path directory) {
    this.directory = directory.toAbsolutePath().normalize();
  }

  /**
   * Reads the folder for the first time. A jar is taken for whole unless it looks unfinished.
   * Modules that were loaded from this folder earlier may have lost their files, or be out of date.
   */
  void lookFirst(List<LinkedModule> loaded) {
    listedAt = System.nanoTime();
    track(EachLoad.visibleJarsIn(directory));
    for (WatchedJar jar : jars.values()) {
      long age = System.currentTimeMillis() - jar.stamp.modified().toMillis();
      jar.settle(TimeUnit.MILLISECONDS.toNanos(age));
    }
    for (LinkedModule module : loaded) {
      Path file = fileOf(module);
      WatchedJar jar = jars.get(file);
      if (jar != null && jar.state == State.READY && jar.isSourceOf(module)) {
        jar.state = State.APPLIED;
      } else if (directory.equals(file.getParent()) && Files.notExists(file)) {
        gone.put(file, listedAt - GRACE_NANOS);
      }
    }
  }

  /** Reads the folder again. Returns whether a jar has gone or has become whole. */
  boolean look(List<LinkedModule> loaded) {
    Set<WatchedJar> earlier = new HashSet<>(jars.values());
    listedAt = System.nanoTime();
    boolean changed =
        track(Files.notExists(directory) ? List.of() : EachLoad.visibleJarsIn(directory));
    for (WatchedJar jar : jars.values()) {
      if (jar.state == State.ARRIVING && earlier.contains(jar)) {
        changed |= jar.settle(jar.nanosUnchanged());
      }
    }
    if (!gone.isEmpty()) {
      gone.keySet().removeAll(jars.keySet());
      gone.keySet()
          .retainAll(loaded.stream().map(WatchedFolder::fileOf).collect(Collectors.toSet()));
    }
    return changed;
  }

  void retryUnlinked() {
    for (WatchedJar jar : jars.values()) {
      jar.state = jar.state == State.UNLINKED ? State.READY : jar.state;
    }
  }

  /** Notes that a jar now stands for its module, in place of any other. */
  void applied(WatchedJar jar) {
    for (WatchedJar other : jars.values()) {
      if (other.state == State.APPLIED && other.name().equals(jar.name())) {
        other.state = State.READY;
      }
    }
    jar.state = State.APPLIED;
  }

  /** Returns the modules from this folder that no jar holds any more, the last started first. */
  List<LinkedModule> orphans(List<LinkedModule> loaded) {
    Set<String> names = new HashSet<>();
    long grace = GRACE_NANOS;
    for (WatchedJar jar : jars.values()) {
      grace = jar.state == State.ARRIVING ? LONG_GRACE_NANOS : grace;
      if (jar.descriptor != null) {
        names.add(jar.name());
      }
    }
    List<LinkedModule> orphans = new ArrayList<>();
    for (LinkedModule module : loaded) {
      if (!names.contains(module.name()) && hasLostItsFile(module, grace)) {
        orphans.add(0, module);
      }
    }
    return orphans;
  }

  /** Returns, for each module, its highest usable version if that has not been applied yet. */
  List<WatchedJar> winners(Lineup present) {
    List<WatchedJar> winners = new ArrayList<>();
    Map<String, List<WatchedJar>> byName = new LinkedHashMap<>();
    for (WatchedJar jar : jars.values()) {
      if (jar.state == State.READY && jar.descriptor == null) {
        winners.add(jar); // It will be refused, and has no rival since its name is not known.
      } else if (jar.state == State.READY || jar.state == State.APPLIED) {
        byName.computeIfAbsent(jar.name(), name -> new ArrayList<>()).add(jar);
      }
    }
    for (List<WatchedJar> rivals : byName.values()) {
      WatchedJar best = Collections.max(rivals, Comparator.comparing(WatchedJar::versioned));
      for (WatchedJar jar : rivals) {
        if (!jar.equals(best) && !jar.isKnownLoser) {
          best.versioned().warnOf(jar.versioned());
        }
        jar.isKnownLoser = !jar.equals(best);
      }
      if (best.state == State.READY && !isOutranked(best, present.named(best.name()))) {
        winners.add(best);
      }
    }
    return winners;
  }

  /**
   * Makes {@link #jars} describe the given files, and notes which have gone. Returns whether any
   * has.
   */
  private boolean track(List<Path> paths) {
    Map<Path, WatchedJar> earlier = new HashMap<>(jars);
    jars.clear();
    for (Path path : paths) {
      FileStamp stamp = FileStamp.of(path);
      if (!stamp.equals(FileStamp.MISSING)) {
        WatchedJar known = earlier.remove(path);
        jars.put(path, known != null && known.isStill(stamp) ? known : new WatchedJar(path, stamp));
      }
    }
    earlier.keySet().forEach(path -> gone.put(path, System.nanoTime()));
    return !earlier.isEmpty();
  }

  /** Returns whether the module's file has been deleted, or overwritten with another module. */
  private boolean hasLostItsFile(LinkedModule module, long grace) {
    Long since = gone.get(fileOf(module));
    WatchedJar jar = jars.get(fileOf(module));
    return since != null ? listedAt - since >= grace : jar != null && jar.descriptor != null;
  }

  /**
   * Returns whether a jar is older than the loaded module, whose own file is being rewritten or is
   * broken. The module then stays, and does not fall back to that jar.
   */
  private boolean isOutranked(WatchedJar jar, @Nullable LinkedModule loaded) {
    WatchedJar own = loaded == null ? null : jars.get(fileOf(loaded));
    return loaded != null
        && own != null
        && (own.descriptor == null || (own.name().equals(jar.name()) && own.state != State.READY))
        && Descriptor.compare(jar.versioned().descriptor().version(), loaded.descriptor().version())
            < 0;
  }

  private static Path fileOf(LinkedModule module) {
    return module.path().toAbsolutePath().normalize();
  }
}
