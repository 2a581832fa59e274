package dev.initcall.tool.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.Registry;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Has the JDK that runs this tool archive a bundle's classes, parsed and verified. */
public final class Archive {
  static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
  static final boolean IS_AOT = Runtime.version().feature() >= 25;
  private static final String REHEARSAL = Rehearsal.class.getName();

  static final String FILE = IS_AOT ? "classes.aot" : "classes.jsa";

  /** The JVM option that takes the path of the archive. */
  static final String OPTION = IS_AOT ? "-XX:AOTCache=" : "-XX:SharedArchiveFile=";

  private Archive() {}

  /** Writes the archive, or returns a warning. The application is correct without one. */
  public static Optional<String> write(Path folder) throws IOException, InterruptedException {
    Path archive = folder.resolve(FILE);
    String said =
        IS_AOT ? java(folder, "-XX:AOTCacheOutput=" + archive, REHEARSAL) : dump(folder, archive);
    if (!Files.exists(archive)) {
      return Optional.of(ToolMessage.NO_ARCHIVE.format(said.strip()));
    }
    return java(folder, OPTION + archive, "-Xlog:class+load", REHEARSAL)
            .contains(Registry.class.getName() + " source: shared")
        ? Optional.empty()
        : Optional.of(ToolMessage.UNUSED_ARCHIVE.format(folder));
  }

  private static String dump(Path folder, Path archive) throws IOException, InterruptedException {
    Path list = Files.createTempFile("initcall", ".classlist");
    try {
      String said = java(folder, "-XX:DumpLoadedClassList=" + list, REHEARSAL);
      addDefaultClasses(list);
      return said
          + java(folder, "-Xshare:dump", "-XX:SharedClassListFile=" + list, OPTION + archive);
    } finally {
      Files.delete(list);
    }
  }

  /** Adds the classes of the JDK's own archive, which ours replaces, so that lambdas stay fast. */
  private static void addDefaultClasses(Path list) throws IOException {
    Path defaults = Path.of(System.getProperty("java.home"), "lib", "classlist");
    Set<String> lines = new LinkedHashSet<>();
    for (Path file : Files.exists(defaults) ? List.of(defaults, list) : List.of(list)) {
      // Later JDKs number the classes, and each file counts from the start.
      Files.readAllLines(file).forEach(line -> lines.add(line.replaceFirst(" id: \\d+$", "")));
    }
    Files.write(list, lines);
  }

  /** Runs a JVM on the linked class path, and returns all that it printed. */
  private static String java(Path folder, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(JAVA.toString(), "-Dinitcall.linked=" + folder));
    command.addAll(List.of("-cp", folder.resolve(Scripts.LAUNCHER).toString()));
    command.addAll(List.of(arguments));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return output;
  }
}
