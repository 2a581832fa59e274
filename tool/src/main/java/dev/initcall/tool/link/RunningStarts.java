package dev.initcall.tool.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Tells from the list of processes which bundles of a linked folder an application runs from. */
final class RunningStarts {
  private static final Duration PAUSE = Duration.ofMillis(20);
  private static final Path PROC = Path.of("/proc");

  /** The launchers that processes name. A path is relative if its working folder is unknown. */
  private final Set<Path> launchers = new HashSet<>();

  /** Whether a shell is still running the script, and so may yet start any of the bundles. */
  private boolean undecided;

  RunningStarts(Path script) {
    // A process shows no arguments at the moment when the script becomes the JVM, so look twice.
    ProcessHandle.allProcesses().forEach(process -> read(process, script));
    LockSupport.parkNanos(PAUSE.toNanos());
    ProcessHandle.allProcesses().forEach(process -> read(process, script));
  }

  /** Returns whether a process may use a bundle. A wrong yes only keeps files for longer. */
  boolean use(Path home) {
    Path launcher = home.resolve(Launcher.FILE);
    return Files.exists(launcher)
        && (undecided || launchers.stream().anyMatch(named -> mayBe(named, launcher)));
  }

  private void read(ProcessHandle process, Path script) {
    List<String> words = commandLine(process);
    for (int i = 1; i < words.size(); i++) {
      if (words.get(i).endsWith(Launcher.FILE)) {
        launchers.add(resolve(process, words.get(i)));
      } else if (i == 1 && words.get(0).endsWith("sh") && !words.get(i).startsWith("-")) {
        Path named = resolve(process, words.get(i));
        // A relative path is not enough, since other services often run a "./run" of their own.
        undecided |= named.isAbsolute() && mayBe(named, script);
      }
    }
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
