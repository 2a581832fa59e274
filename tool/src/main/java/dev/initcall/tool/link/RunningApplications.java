package dev.initcall.tool.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.internal.discover.SearchPath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells from the list of processes whether an application runs from a linked folder. */
final class RunningApplications {
  private static final Duration PAUSE = Duration.ofMillis(20);

  private RunningApplications() {}

  /** Returns whether a process may use the bundle in {@code home}. A wrong yes only keeps files. */
  static boolean use(Path root, Path home) {
    File script = root.resolve(Scripts.SH).toFile();
    File launcher = home.resolve(Launcher.FILE).toFile();
    // A process shows no arguments at the moment when the script becomes the JVM, so look twice.
    for (int attempt = 0; attempt < 2 && launcher.exists(); attempt++) {
      if (ProcessHandle.allProcesses().anyMatch(process -> runs(process, script, launcher))) {
        return true;
      }
      LockSupport.parkNanos(PAUSE.toNanos());
    }
    return false;
  }

  private static boolean runs(ProcessHandle process, File script, File launcher) {
    List<String> words = commandLine(process);
    // A shell that is still running the script may yet start any of the bundles.
    if (words.size() > 1
        && words.get(0).endsWith("sh")
        && script.equals(resolve(process, words.get(1)))) {
      return true;
    }
    return words.stream()
        .filter(word -> word.endsWith(Launcher.FILE))
        .map(word -> resolve(process, word))
        .anyMatch(named -> named == null || named.equals(launcher));
  }

  /** Reads {@code /proc} where it exists, because the JDK cuts a long command line short. */
  private static List<String> commandLine(ProcessHandle process) {
    try {
      byte[] bytes = Files.readAllBytes(Path.of("/proc/" + process.pid() + "/cmdline"));
      return List.of(new String(bytes, UTF_8).split("\0", -1));
    } catch (IOException e) {
      ProcessHandle.Info info = process.info();
      return Stream.concat(info.command().stream(), info.arguments().stream().flatMap(Stream::of))
          .toList();
    }
  }

  /** Returns the file that a process names, or null if its working folder is unknown. */
  private static @Nullable File resolve(ProcessHandle process, String path) {
    if (new File(path).isAbsolute()) {
      return SearchPath.canonical(new File(path));
    }
    File folder = new File("/proc/" + process.pid() + "/cwd");
    return folder.isDirectory() ? SearchPath.canonical(new File(folder, path)) : null;
  }
}
