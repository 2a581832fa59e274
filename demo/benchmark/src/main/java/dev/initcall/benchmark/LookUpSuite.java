package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times look-ups in a warm JVM, in a large table against a small one. */
final class LookUpSuite {
  private static final int PER_CLASS = 100;

  /**
   * The ranges and keys come in turn from a thousand different ones, which is more than a kernel
   * remembers. Each range holds ten sections of one entry.
   */
  private static final String MAIN =
      """
      public class Main {
        public static void main(String[] args) {
          int count = Integer.parseInt(args[0]);
          String[] firsts = new String[1000], lasts = new String[1000];
          for (int i = 0; i < 1000; i++) {
            int first = (int) ((long) i * count / 1000);
            firsts[i] = "s" + (1_000_000 + first);
            lasts[i] = "s" + (1_000_009 + first);
          }
          System.out.println(Registry.section("all", Integer.class).size());
          time("again", i -> Registry.section("all", Integer.class).size());
          time("match", i -> Registry.section("all", Integer.class).match(firsts[i % 1000]).orElseThrow().name().length());
          time("range", i -> Registry.sectionRange(firsts[i % 1000], lasts[i % 1000], Integer.class).size());
        }
        static void time(String name, java.util.function.IntUnaryOperator lookUp) {
          long best = Long.MAX_VALUE;
          for (int round = 0; round < 10; round++) {
            long found = 0, start = System.nanoTime();
            for (int i = 0; i < 50_000; i++) found += lookUp.applyAsInt(i);
            best = Math.min(best, System.nanoTime() - start);
            if (found < 50_000) throw new AssertionError(name);
          }
          System.out.println(name + " " + best / 50_000.0);
        }
      }""";

  private LookUpSuite() {}

  static void run(Path folder, Race race) throws IOException {
    List<Contestant> ways = new ArrayList<>();
    for (int count : new int[] {2, 2_000, 10_000, 100_000}) {
      List<Path> classPath = new ArrayList<>(Product.plainRuntime());
      classPath.add(application(folder.resolve("entries" + count), count));
      ways.add(Contestant.java("" + count, classPath, "" + count, "app.Main", "" + count));
    }
    Race.Medians nanos = race.atMost(5).run(ways);

    Markdown.heading(List.of("look-up", "entries", "ns", "against", "ns", "ratio"));
    print(nanos, "again", "2000", "2");
    print(nanos, "match", "100000", "10000");
    print(nanos, "range", "100000", "10000");
  }

  private static void print(Race.Medians nanos, String figure, String large, String small) {
    Markdown.row(
        List.of(
            figure,
            large,
            Markdown.whole(nanos.of(large, figure)),
            small,
            Markdown.whole(nanos.of(small, figure)),
            Markdown.ratio(nanos.of(large, figure) / nanos.of(small, figure))));
  }

  private static Path application(Path folder, int count) {
    Project project = new Project(folder).add("app.Main", MAIN);
    for (int first = 0; first < count; first += PER_CLASS) {
      StringBuilder fields = new StringBuilder();
      for (int id = first; id < Math.min(count, first + PER_CLASS); id++) {
        fields.append(
            "@Section(value = \"all\", type = Integer.class) @Section(value = \"s%1$s\", type = Integer.class) @Match(\"s%1$s\") static final int F%1$s = 0;\n"
                .formatted(1_000_000 + id));
      }
      project.add("app.C" + first, "class C" + first + " {" + fields + "}");
    }
    return project.jar();
  }
}
