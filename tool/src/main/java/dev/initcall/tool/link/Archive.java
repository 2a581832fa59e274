package dev.initcall.tool.link;

import static java.nio.charset.StandardCharsets.UTF_8;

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
  static final String CDS = "classes.jsa";
  static final String AOT = "classes.aot";
  static final boolean IS_AOT = Runtime.version().feature() >= 25;

  private Archive() {}

  /** Gives a warning if the JVM could not; the application is correct without an archive. */
  public static Optional<String> write(Path folder) throws IOException, InterruptedException {
    String rehearsal = Rehearsal.class.getName();
    if (IS_AOT) {
      return java(folder, "-XX:AOTCacheOutput=" + folder.resolve(AOT), rehearsal);
    }
    Path list = Files.createTempFile("initcall", ".classlist");
    try {
      Optional<String> failure = java(folder, "-XX:DumpLoadedClassList=" + list, rehearsal);
      if (failure.isPresent()) {
        return failure;
      }
      addDefaultClasses(list);
      return java(
          folder,
          "-Xshare:dump",
          "-XX:SharedClassListFile=" + list,
          "-XX:SharedArchiveFile=" + folder.resolve(CDS));
    } finally {
      Files.delete(list);
    }
  }

  /** Ours replaces the JDK's own archive, so it must not have less: lambdas would start slower. */
  private static void addDefaultClasses(Path list) throws IOException {
    Path defaults = Path.of(System.getProperty("java.home"), "lib", "classlist");
    Set<String> lines = new LinkedHashSet<>();
    for (Path file : Files.exists(defaults) ? List.of(defaults, list) : List.of(list)) {
      // Later JDKs number the classes, and each file counts from the start.
      Files.readAllLines(file).forEach(line -> lines.add(line.replaceFirst(" id: \\d+$", "")));
    }
    Files.write(list, lines);
  }

  private static Optional<String> java(Path folder, String... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dinitcall.linked=" + folder,
                "-cp",
                folder.resolve(Scripts.LAUNCHER).toString()));
    command.addAll(List.of(arguments));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return process.waitFor() == 0
        ? Optional.empty()
        : Optional.of(
            "this JVM made no class archive, so the application starts slower. It said:\n"
                + output.strip());
  }
}
