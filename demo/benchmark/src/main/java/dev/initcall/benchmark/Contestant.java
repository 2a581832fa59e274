package dev.initcall.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A process to be timed.
 *
 * @param proof the first line that it must print, to show that it did all of its work. Any further
 *     lines are figures of its own, each a name and a number.
 */
record Contestant(String name, List<String> command, String proof) {
  static Contestant java(String name, List<Path> classPath, String proof, String... arguments) {
    List<String> command =
        new ArrayList<>(List.of(Jvm.tool("java"), "-cp", Product.searchPath(classPath)));
    command.addAll(List.of(arguments));
    return new Contestant(name, command, proof);
  }

  /** The same JVM with further options. */
  Contestant with(String newName, String... options) {
    List<String> changed = new ArrayList<>(command);
    changed.addAll(1, List.of(options));
    return new Contestant(newName, changed, proof);
  }

  /** Runs it once, and gives its figures, with the wall time as {@link Race#MILLIS}. */
  Map<String, Double> run() throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    long start = System.nanoTime();
    Process process = builder.start();
    List<String> lines =
        new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
    int exitCode = process.onExit().join().exitValue();
    double millis = (System.nanoTime() - start) / 1e6;
    if (exitCode != 0 || lines.isEmpty() || !lines.get(0).equals(proof)) {
      throw new IllegalStateException(
          name + " did not print " + proof + ", but " + lines + ": " + command);
    }
    Map<String, Double> figures = new HashMap<>(Map.of(Race.MILLIS, millis));
    for (String line : lines.subList(1, lines.size())) {
      String[] words = line.split(" ", -1);
      figures.put(words[0], Double.valueOf(words[1]));
    }
    return figures;
  }
}
