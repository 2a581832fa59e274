package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** How time and memory grow with the number of modules, and with the number of replacements. */
final class ModuleGrowth {
  /** Modules are copies of one, with these names replaced by others of the same length. */
  private static final String OWN = "mOWN0";

  private static final String PREVIOUS = "mPREV";

  private static final String METERS =
      """
      import java.lang.management.*;
      public class Meters {
        public static long[] read() {
          for (int i = 0; i < 3; i++) System.gc();
          long metaspace = 0;
          for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans())
            if (pool.getName().equals("Metaspace")) metaspace = pool.getUsage().getUsed();
          long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
          long files = ManagementFactory.getOperatingSystemMXBean()
              instanceof com.sun.management.UnixOperatingSystemMXBean unix ? unix.getOpenFileDescriptorCount() : -1;
          return new long[] {heap, metaspace, files};
        }
        public static Modules boot() {
          Kernel kernel = Kernel.builder().provide("m0000", Integer.class, -1).build();
          kernel.boot();
          read();
          return kernel.modules();
        }
        @InitCall static void start() {}
      }""";

  private ModuleGrowth() {}

  static void run(Path folder, Race race) throws IOException {
    Project app = Plugins.api(folder.resolve("app")).add("app.Meters", METERS);
    addMains(app);
    Path api = app.jar();
    Project template =
        new Project(folder.resolve("template"))
            .dependsOn(api)
            .add(
                OWN + ".Main",
                """
                @Section(value = "plugins", type = app.Plugin.class)
                public class Main implements app.Plugin {
                  @InitCall @ExportSymbol("%s") static Long start(@Symbol("%s") Number previous) {
                    app.Tally.add(previous.intValue() + 1);
                    return previous.longValue() + 1;
                  }
                  @ExitCall static void stop() {}
                  public void init() {}
                }"""
                    .formatted(OWN, PREVIOUS));
    template.compile().succeeded();
    List<Path> classPath = Stream.concat(Stream.of(api), Product.runtime().stream()).toList();
    Path few = modules(template, folder, 200);
    Path many = modules(template, folder, 2000);

    Race.Medians loads =
        race.run(
            List.of(
                Contestant.java("few", classPath, Plugins.proof(200), "app.Many", few.toString()),
                Contestant.java(
                    "many", classPath, Plugins.proof(2000), "app.Many", many.toString())));
    System.out.printf("%nModules in one chain of imports:%n%n");
    Markdown.heading(List.of("figure", "200 modules", "2,000 modules", "ratio"));
    for (String figure : List.of("ms", "heapKiB", "metaspaceKiB")) {
      printRow(figure, loads.of("few", figure), loads.of("many", figure));
    }

    String jar = few.resolve("m0001.jar").toString();
    // The optimising compiler keeps its profiles in the metaspace, so that grows as code warms up.
    Contestant plain = Contestant.java("one", classPath, "1001", "app.Again", jar);
    Race.Medians replaces =
        race.run(List.of(plain, plain.with("unprofiled", "-XX:TieredStopAtLevel=1")));
    System.out.printf("%nOne module, replaced again and again:%n%n");
    Markdown.heading(List.of("figure", "after 10", "after 1,000", "ratio"));
    for (String figure : List.of("heapKiB", "metaspaceKiB", "files")) {
      printRow(figure, replaces.of("one", figure + "@10"), replaces.of("one", figure + "@1000"));
    }
    printRow(
        "metaspaceKiB without JIT profiles",
        replaces.of("unprofiled", "metaspaceKiB@10"),
        replaces.of("unprofiled", "metaspaceKiB@1000"));
  }

  private static void addMains(Project app) {
    app.add(
        "app.Many",
        """
        public class Many {
          public static void main(String[] args) {
            Modules modules = Meters.boot();
            long[] before = Meters.read();
            long start = System.nanoTime();
            modules.loadAll(java.nio.file.Path.of(args[0]));
            long nanos = System.nanoTime() - start;
            long[] after = Meters.read();
            java.lang.ref.Reference.reachabilityFence(modules);
            Tally.print();
            System.out.println("ms " + nanos / 1e6);
            System.out.println("heapKiB " + (after[0] - before[0]) / 1024);
            System.out.println("metaspaceKiB " + (after[1] - before[1]) / 1024);
          }
        }""");
    app.add(
        "app.Again",
        """
        public class Again {
          public static void main(String[] args) {
            Modules modules = Meters.boot();
            var jar = java.nio.file.Path.of(args[0]);
            modules.load(jar);
            for (int i = 0; i < 10; i++) modules.replace(jar);
            long[] early = Meters.read();
            for (int i = 10; i < 1000; i++) modules.replace(jar);
            long[] late = Meters.read();
            java.lang.ref.Reference.reachabilityFence(modules);
            Tally.print();
            print(10, early);
            print(1000, late);
          }
          static void print(int count, long[] figures) {
            System.out.println("heapKiB@" + count + " " + figures[0] / 1024);
            System.out.println("metaspaceKiB@" + count + " " + figures[1] / 1024);
            System.out.println("files@" + count + " " + figures[2]);
          }
        }""");
  }

  private static void printRow(String figure, double first, double second) {
    Markdown.row(
        List.of(
            figure, Markdown.whole(first), Markdown.whole(second), Markdown.ratio(second / first)));
  }

  private static Path modules(Project template, Path folder, int count) throws IOException {
    Path directory = Files.createDirectories(folder.resolve("modules" + count));
    List<Path> files = Project.namesIn(template.classes());
    for (int i = 1; i <= count; i++) {
      try (ZipOutputStream jar =
          new ZipOutputStream(Files.newOutputStream(directory.resolve(name(i) + ".jar")))) {
        for (Path file : files) {
          String bytes =
              Files.readString(template.classes().resolve(file), StandardCharsets.ISO_8859_1);
          jar.putNextEntry(
              new ZipEntry(file.toString().replace(File.separatorChar, '/').replace(OWN, name(i))));
          jar.write(
              bytes
                  .replace(OWN, name(i))
                  .replace(PREVIOUS, name(i - 1))
                  .getBytes(StandardCharsets.ISO_8859_1));
        }
      }
    }
    return directory;
  }

  private static String name(int module) {
    return String.format(Locale.ROOT, "m%04d", module);
  }
}
