package dev.initcall.tool.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.initcall.Registry;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.CoreAdapter;
import dev.initcall.tool.inspect.SettingFiles;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Has the JDK that runs this tool archive a bundle's classes, parsed and verified. */
final class ClassArchive {
  static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
  static final boolean IS_AOT = Runtime.version().feature() >= 25;
  static final String FILE = IS_AOT ? "classes.aot" : "classes.jsa";

  /** The JVM option that takes the path of the archive. */
  static final String OPTION = IS_AOT ? "-XX:AOTCache=" : "-XX:SharedArchiveFile=";

  private static final String REHEARSAL = Rehearsal.class.getName();

  private final List<String> options;
  private final Optional<String> obstacle;
  private final Map<String, String> properties;

  private record Outcome(int exitCode, String said) {}

  /** Refuses options that a JVM does not start with, since the linked folder would not either. */
  ClassArchive(LinkSpec spec) throws BadInputException, IOException {
    options = JvmOptions.forRehearsal(spec.jvmOptions());
    obstacle = JvmOptions.rulingOutArchive(spec.jvmOptions());
    properties = spec.properties();
    List<String> tried = JvmOptions.forTrial(spec.jvmOptions());
    if (!tried.isEmpty()) {
      Outcome trial = java(tried, "-XX:+ErrorFileToStdout", "-version");
      // The machine that links may have less memory than the one that runs.
      if (trial.exitCode() != 0 && !trial.said().contains("insufficient memory")) {
        throw ToolMessage.JVM_OPTION.refusal(String.join(" ", tried), trial.said().strip());
      }
    }
  }

  /**
   * Writes the stored image and the archive of the bundle in {@code home}, or returns a warning and
   * writes no archive. The application is correct without either.
   *
   * @param scratch a folder on the same disk, so that the archive appears whole or not at all
   */
  Optional<String> write(Bundle bundle, ReachableClasses classes, Path home, Path scratch)
      throws IOException {
    if (obstacle.isPresent()) {
      return Optional.of(ToolMessage.ARCHIVE_RULED_OUT.format(obstacle.get()));
    }
    Path archive = Files.createTempDirectory(scratch, "archive").resolve(FILE);
    List<String> start = startOf(home, bundle.settingFiles());
    Path list = Files.createFile(archive.resolveSibling("classlist"));
    Outcome rehearsal = java(start, "-XX:DumpLoadedClassList=" + list, REHEARSAL);
    if (rehearsal.exitCode() != 0) {
      Files.deleteIfExists(home.resolve(CoreAdapter.STORED_IMAGE)); // It may be half written.
      return Optional.of(ToolMessage.NO_ARCHIVE.format(rehearsal.said().strip()));
    }
    ClassList.complete(list, classes, home.resolve(Bundle.LAUNCHER));
    String said = dump(start, list, archive);
    if (!Files.exists(archive)) {
      return Optional.of(ToolMessage.NO_ARCHIVE.format(said.strip()));
    }
    String loaded = java(start, OPTION + archive, "-Xlog:class+load", REHEARSAL).said();
    if (!loaded.contains(Registry.class.getName() + " source: shared")) {
      return Optional.of(ToolMessage.UNUSED_ARCHIVE.format(home));
    }
    archive.toFile().setWritable(true); // A JVM makes it read-only, and Windows would then keep it.
    Files.setLastModifiedTime(archive, Files.getLastModifiedTime(home.resolve(Bundle.LAUNCHER)));
    Files.move(archive, home.resolve(FILE), ATOMIC_MOVE);
    return Optional.empty();
  }

  /** An AOT cache is made from a list too, since a list can say more than the rehearsal did. */
  private static String dump(List<String> start, Path list, Path archive) throws IOException {
    List<String> dump = new ArrayList<>(start);
    if (IS_AOT) {
      dump.add("-XX:+AOTClassLinking");
    }
    dump.addAll(List.of("-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + archive));
    return java(dump, "-Xshare:dump").said();
  }

  /** Returns the options with which {@code run} starts the bundle in {@code home}. */
  private List<String> startOf(Path home, List<String> settingFiles) {
    List<String> start = new ArrayList<>(options);
    settingFiles.forEach(name -> start.add("-D" + name + "=" + home.resolve(name)));
    properties.forEach(
        (name, value) -> {
          if (name.equals("initcall.set")
              || (SettingFiles.takesFile(name) && new File(value).isFile())) {
            start.add("-D" + name + "=" + value);
          }
        });
    start.addAll(List.of("-Dinitcall.linked=" + home, CoreAdapter.ALL_CHECKED));
    start.addAll(List.of("-cp", home.resolve(Bundle.LAUNCHER).toString()));
    return start;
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
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(process.onExit().join().exitValue(), said);
  }
}
