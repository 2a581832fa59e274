package dev.initcall.tool.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Tells from the list of processes which bundles of a linked folder an application runs from. */
final class RunningStarts {
  private static final Duration PATIENCE = Duration.ofSeconds(2);
  private static final Duration PAUSE = Duration.ofMillis(20);
  private static final Duration LONGEST_SCRIPT = Duration.ofMinutes(1);
  private static final Path PROC = Path.of("/proc");

  /** Each argument that names a launcher. It stays relative if its process's folder is hidden. */
  private final Set<Path> launchers = new HashSet<>();

  /** Whether a shell is in the script, so that nobody knows which bundle it is going to start. */
  private boolean undecided;

  /** Waits briefly for the shells that have read an earlier {@code script} to become JVMs. */
  RunningStarts(Path script) {
    Instant deadline = Instant.now().plus(PATIENCE);
    // A process has no arguments for a moment during exec, so one look is not enough.
    for (int look = 0; look < 2 || (undecided && Instant.now().isBefore(deadline)); look++) {
      LockSupport.parkNanos(look == 0 ? 0 : PAUSE.toNanos());
      undecided = false;
      ProcessHandle.allProcesses().forEach(process -> read(process, script));
    }
  }

  /** Errs towards yes, since that only keeps some files until the next link. */
  boolean use(Path home) {
    Path launcher = home.resolve(Bundle.LAUNCHER);
    return Files.exists(launcher)
        && (undecided || launchers.stream().anyMatch(named -> mayBe(named, launcher)));
  }

  private void read(ProcessHandle process, Path script) {
    List<String> words = commandLine(process);
    for (int i = 1; i < words.size(); i++) {
      if (words.get(i).endsWith(Bundle.LAUNCHER)) {
        launchers.add(resolve(process, words.get(i)));
      } else if (i == 1 && words.get(0).endsWith("sh") && !words.get(i).startsWith("-")) {
        Path named = resolve(process, words.get(i));
        // Other users' services often run a "./run" of their own for weeks. Ours takes a moment.
        undecided |= mayBe(named, script) && (named.isAbsolute() || isYoung(process));
      }
    }
  }

  private static boolean isYoung(ProcessHandle process) {
    Instant now = Instant.now();
    return process.info().startInstant().orElse(now).isAfter(now.minus(LONGEST_SCRIPT));
  }

  /** Reads Linux's own list where there is one, because the JDK cuts a long command line short. */
  private static List<String> commandLine(ProcessHandle process) {
    try {
      byte[] bytes = Files.readAllBytes(PROC.resolve(process.pid() + "/cmdline"));
      return List.of(new String(bytes, UTF_8).split("\0", -1));
    } catch (IOException e) {
      ProcessHandle.Info info = process.info();
      return Stream.concat(info.command().stream(), info.arguments().stream().flatMap(Stream::of))
          .toList();
    }
  }

  private static Path resolve(ProcessHandle process, String word) {
    Path folder = PROC.resolve(process.pid() + "/cwd");
    try {
      return Files.isDirectory(folder) ? folder.resolve(word) : Path.of(word);
    } catch (InvalidPathException e) {
      // No folder that this JVM can link into has such a name.
      return Path.of("");
    }
  }

  private static boolean mayBe(Path named, Path file) {
    try {
      Path tail = Path.of(named.normalize().toString().replaceFirst("^(\\.\\./)+", ""));
      return named.isAbsolute() ? Files.isSameFile(named, file) : file.endsWith(tail);
    } catch (IOException e) {
      return false;
    }
  }
}
