package dev.initcall.benchmark;

import dev.initcall.testkit.PreviousRelease;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs the suites, which print Markdown tables. */
public final class Benchmark {
  private interface Suite {
    void run(Path folder, Race race) throws IOException;
  }

  private Benchmark() {}

  /** Takes a folder to work in, the number of runs, and {@code all} or suites with commas. */
  public static void main(String[] args) throws IOException {
    Map<String, Suite> suites = new LinkedHashMap<>();
    suites.put("start", StartSuite::run);
    suites.put("linked", LinkedSuite::run);
    suites.put("fatjar", FatJarSuite::run);
    suites.put("library", LibrarySuite::run);
    suites.put("help", HelpSuite::run);
    suites.put("entities", EntitiesSuite::run);
    suites.put("lookup", LookUpSuite::run);
    suites.put("parallel", ParallelSuite::run);
    suites.put("modules", ModulesSuite::run);
    suites.put("compile", CompileSuite::run);
    suites.put("scale", ScaleSuite::run);
    suites.put("previous", PreviousSuite::run);

    List<String> chosen =
        args[2].equals("all") ? List.copyOf(suites.keySet()) : List.of(args[2].split(",", -1));
    if (!suites.keySet().containsAll(chosen) || !args[1].matches("[1-9][0-9]{0,3}")) {
      System.err.println("-Dsuites takes some of " + suites.keySet() + ", and -Druns 1 to 9999");
      System.exit(2);
    }
    if (args[2].equals("all") && System.getProperty(PreviousRelease.PROPERTY, "").isEmpty()) {
      System.out.println("The suite previous is left out, since -Dprevious names no checkout.");
      chosen = chosen.stream().filter(name -> !name.equals("previous")).toList();
    }
    System.out.printf(
        "JDK %s, %d processors, median of %s runs%n",
        Runtime.version(), Runtime.getRuntime().availableProcessors(), args[1]);
    Path folder = Files.createTempDirectory(Path.of(args[0]), "run");
    for (String name : chosen) {
      System.out.printf("%n## %s%n%n", name);
      Objects.requireNonNull(suites.get(name))
          .run(folder.resolve(name), new Race(Integer.parseInt(args[1])));
    }
  }
}
