package dev.initcall.tool.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.initcall.Registry;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Has the JDK that runs this tool archive a bundle's classes, parsed and verified. */
final class ClassArchive {
  static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
  static final boolean IS_AOT = Runtime.version().feature() >= 25;
  static final String FILE = IS_AOT ? "classes.aot" : "classes.jsa";

  /** The JVM option that takes the path of the archive. */
  static final String OPTION = IS_AOT ? "-XX:AOTCache=" : "-XX:SharedArchiveFile=";

  private record Outcome(int exitCode, String output) {}

  private ClassArchive() {}

  /** Refuses options that a JVM does not start with, since the linked folder would not either. */
  static void tryOptions(List<String> stored) throws IOException {
    List<String> tried = JvmOptions.forTrial(stored);
    // With an agent or the like nothing is tried, as it may need the files or ports of its machine.
    if (!tried.isEmpty() && JvmOptions.rulingOutArchive(stored).isEmpty()) {
      Outcome trial = java(tried, "-XX:+ErrorFileToStdout", "-version");
      // The machine that links may have less memory than the one that runs.
      if (trial.exitCode() != 0 && !trial.output().contains("insufficient memory")) {
        throw ToolMessage.JVM_OPTION.refusal(String.join(" ", tried), trial.output().strip());
      }
    }
  }

  /**
   * Writes the archive of the bundle in {@code home}, or returns a warning and writes none. The
   * application is correct without it.
   *
   * @param scratch a folder on the same disk, so that the archive appears whole or not at all
   */
  static Optional<String> write(Set<String> classes, List<String> stored, Path home, Path scratch)
      throws IOException {
    List<String> options = JvmOptions.forArchive(stored);
    Path archive = scratch.resolve(FILE);
    Path list = Files.write(scratch.resolve("classlist"), listOf(classes));
    String jar = home.resolve(Launcher.FILE).toString();

    // An AOT cache is made from a list too, since the other way is to run the application.
    List<String> dump = new ArrayList<>(options);
    dump.addAll(IS_AOT ? List.of("-XX:+AOTClassLinking") : List.of());
    dump.addAll(List.of("-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + archive));
    String output = java(dump, "-cp", jar, "-Xshare:dump").output();
    if (!Files.exists(archive)) {
      return Optional.of(ToolMessage.NO_ARCHIVE.format(output.strip()));
    }
    // This JVM logs where it finds the class, and then ends because that has no main method.
    String probe = Registry.class.getName();
    String log = java(options, OPTION + archive, "-Xlog:class+load", "-cp", jar, probe).output();
    if (!log.contains(probe + " source: shared")) {
      return Optional.of(ToolMessage.UNUSED_ARCHIVE.format(home));
    }
    archive.toFile().setWritable(true); // A JVM makes it read-only, which Windows cannot delete.
    Files.move(archive, home.resolve(FILE), ATOMIC_MOVE);
    return Optional.empty();
  }

  /** Returns the lines of a class list. Our archive replaces the JDK's, so it has those too. */
  private static List<String> listOf(Set<String> classes) throws IOException {
    Path ofJdk = JAVA_HOME.resolve("lib/classlist");
    List<String> lines =
        new ArrayList<>(Files.exists(ofJdk) ? Files.readAllLines(ofJdk) : List.of());
    classes.stream()
        .filter(name -> name.matches("[^@#\\s]\\S*")) // The list cannot spell other names.
        .forEach(name -> lines.add(name.replace('.', '/')));
    return lines;
  }

  private static Outcome java(List<String> arguments, String... more) throws IOException {
    ProcessBuilder java = new ProcessBuilder(JAVA_HOME.resolve("bin/java").toString());
    java.command().addAll(arguments);
    java.command().addAll(List.of(more));
    // The archive must fit the stored options, whatever this machine's environment says.
    java.environment()
        .keySet()
        .removeIf(name -> JvmOptions.VARIABLES.contains(name) || name.startsWith("INITCALL_"));
    Process process = java.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(process.onExit().join().exitValue(), output);
  }
}
