package dev.initcall.tool.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.initcall.Registry;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.spi.EntryTable;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Has the JDK that runs this tool archive a bundle's classes, parsed and verified. */
final class ClassArchive {
  static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
  static final boolean IS_AOT = Runtime.version().feature() >= 25;
  static final String FILE = IS_AOT ? "classes.aot" : "classes.jsa";

  /** The JVM option that takes the path of the archive. */
  static final String OPTION = IS_AOT ? "-XX:AOTCache=" : "-XX:SharedArchiveFile=";

  private final List<String> options;
  private final Optional<String> ruledOutBy;

  private record Outcome(int exitCode, String output) {}

  /** Refuses options that a JVM does not start with, since the linked folder would not either. */
  ClassArchive(List<String> stored) throws BadInputException, IOException {
    options = JvmOptions.forRehearsal(stored);
    ruledOutBy = JvmOptions.rulingOutArchive(stored);
    List<String> tried = JvmOptions.forTrial(stored);
    // With an agent or the like nothing is tried, as it may need the files or ports of its machine.
    if (!tried.isEmpty() && ruledOutBy.isEmpty()) {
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
  Optional<String> write(Launcher launcher, ReachableClasses classes, Path home, Path scratch)
      throws IOException {
    if (ruledOutBy.isPresent() || launcher.has(Launcher.AGENT)) {
      // An agent could not transform the classes that an AOT cache has loaded before it starts.
      return Optional.of(ToolMessage.ARCHIVE_RULED_OUT.format(ruledOutBy.orElse(Launcher.AGENT)));
    }
    Path work = Files.createTempDirectory(scratch, "archive");
    Path archive = work.resolve(FILE);
    Path list = work.resolve("classlist");
    String jar = home.resolve(Launcher.FILE).toString();
    String rehearsal = jar + File.pathSeparator + writeRehearsal(work.resolve("classes"));
    Outcome rehearsed =
        java(options, "-XX:DumpLoadedClassList=" + list, "-cp", rehearsal, Rehearsal.NAME);
    if (rehearsed.exitCode() != 0) {
      return Optional.of(ToolMessage.NO_ARCHIVE.format(rehearsed.output().strip()));
    }
    classes.addTo(list);
    // An AOT cache is made from a list too, since a list can name classes that did not run.
    List<String> dump = new ArrayList<>(options);
    dump.addAll(IS_AOT ? List.of("-XX:+AOTClassLinking") : List.of());
    dump.addAll(List.of("-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + archive));
    String output = java(dump, "-cp", jar, "-Xshare:dump").output();
    if (!Files.exists(archive)) {
      return Optional.of(ToolMessage.NO_ARCHIVE.format(output.strip()));
    }
    Outcome withArchive =
        java(options, OPTION + archive, "-Xlog:class+load", "-cp", rehearsal, Rehearsal.NAME);
    if (!withArchive.output().contains(Registry.class.getName() + " source: shared")) {
      return Optional.of(ToolMessage.UNUSED_ARCHIVE.format(home));
    }
    archive.toFile().setWritable(true); // A JVM makes it read-only, which Windows cannot delete.
    Files.move(archive, home.resolve(FILE), ATOMIC_MOVE);
    return Optional.empty();
  }

  /** Writes a class folder that holds the {@link Rehearsal} and lists it as a table. */
  private static Path writeRehearsal(Path folder) throws IOException {
    String name = Rehearsal.NAME.replace('.', '/') + ".class";
    Path tables = folder.resolve("META-INF/services/" + EntryTable.class.getName());
    Files.createDirectories(tables.getParent());
    Files.writeString(tables, Rehearsal.NAME);
    Files.createDirectories(folder.resolve(name).getParent());
    try (InputStream code = Rehearsal.class.getResourceAsStream("/" + name)) {
      Files.copy(code, folder.resolve(name));
    }
    return folder;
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
