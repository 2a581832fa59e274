package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** 100,000 entries against 10,000: static methods, 100 to a class. */
final class ScaleSuite {
  private static final String MAIN =
      """
      import java.lang.management.*;
      public class Main {
        public static void main(String[] args) {
          long before = used();
          long start = System.nanoTime();
          Registry.runAll();
          long nanos = System.nanoTime() - start;
          long peak = 0;
          for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans())
            if (pool.getType() == MemoryType.HEAP) peak += pool.getPeakUsage().getUsed();
          long kept = used() - before;
          Tally.print();
          System.out.println("boot " + nanos / 1e6 + "\\npeak " + peak + "\\nkept " + kept);
        }
        static long used() {
          System.gc();
          return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        }
      }""";

  private ScaleSuite() {}

  static void run(Path folder, Race race) throws IOException {
    Path app = Plugins.api(folder.resolve("app")).add("app.Main", MAIN).withoutProcessor().jar();
    Markdown.heading(List.of("entries", "figure", "10,000", "100,000", "ratio"));
    for (String shape : List.of("independent", "one chain")) {
      List<Contestant> compiles = new ArrayList<>();
      List<Contestant> boots = new ArrayList<>();
      for (int count : List.of(10_000, 100_000)) {
        String name = count == 10_000 ? "small" : "large";
        Project project =
            entries(folder.resolve(shape + " " + name), count, shape.equals("one chain"));
        compiles.add(
            Javac.contestant(
                name,
                project,
                count / 100,
                List.of(app, Product.annotations()),
                Product.processor()));
        List<Path> classPath = new ArrayList<>(List.of(app, project.dependsOn(app).jar()));
        classPath.addAll(Product.plainRuntime());
        boots.add(Contestant.java(name, classPath, Plugins.proof(count), "app.Main"));
      }
      Race.Medians compiled = race.atMost(3).run(compiles);
      row(shape, "compile, ms", compiled, Race.MILLIS, 1, 1);
      row(shape, "compile, peak heap MB", compiled, Javac.PEAK, 1e6, 1e6);
      Race.Medians booted = race.atMost(7).run(boots);
      row(shape, "boot, ms", booted, "boot", 1, 1);
      row(shape, "boot, peak heap MB", booted, "peak", 1e6, 1e6);
      row(shape, "heap kept, bytes an entry", booted, "kept", 10_000, 100_000);
    }
  }

  /** In a chain each waits for the next, so the link step must reverse them all. */
  private static Project entries(Path folder, int count, boolean chained) {
    Project project = new Project(folder);
    for (int first = 0; first < count; first += 100) {
      StringBuilder methods = new StringBuilder();
      for (int id = first; id < first + 100; id++) {
        String next =
            chained && id + 1 < count
                ? "(after = \"" + className(id + 1) + ".m" + (id + 1) + "\")"
                : "";
        methods.append(
            "@InitCall%s public static void m%s() { app.Tally.add(%s); }\n"
                .formatted(next, id, id));
      }
      project.write(
          className(first).replace('.', '/') + ".java",
          "package plugins.p%s; import dev.initcall.annotations.InitCall; public class C%s {%s}"
              .formatted(first / 1000, first / 100, methods));
    }
    return project;
  }

  private static String className(int id) {
    return "plugins.p" + id / 1000 + ".C" + id / 100;
  }

  private static void row(
      String shape,
      String label,
      Race.Medians medians,
      String figure,
      double smallUnit,
      double largeUnit) {
    double small = medians.of("small", figure) / smallUnit;
    double large = medians.of("large", figure) / largeUnit;
    Markdown.row(
        List.of(
            shape,
            label,
            Markdown.whole(small),
            Markdown.whole(large),
            Markdown.ratio(large / small)));
  }
}
