package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What a hold adds to a look-up, and whether replacements under load lose a request. */
final class ModuleRequests {
  private static final String LOOK_UPS =
      """
      public class LookUps {
        static final int ROUNDS = 20_000_000;
        static final Kernel KERNEL = Registry.kernel();
        static final Modules MODULES = KERNEL.modules();
        static int plain() { return Registry.section(Route.class).get(0).weight(); }
        static int held() { Modules.Hold hold = MODULES.hold(); try (hold) { return plain(); } }
        static void loop(boolean holding) {
          int sum = 0;
          for (int i = 0; i < ROUNDS; i++) sum += holding ? held() : plain();
          if (sum != ROUNDS) Runtime.getRuntime().halt(1);
        }
        static double nanos(boolean holding, int count) throws Exception {
          List<Thread> threads = new ArrayList<>();
          for (int i = 0; i < count; i++) threads.add(new Thread(() -> loop(holding)));
          long start = System.nanoTime();
          threads.forEach(Thread::start);
          for (Thread thread : threads) thread.join();
          return (System.nanoTime() - start) / (double) ROUNDS;
        }
        @InitCall static void start() {}
        public static void main(String[] args) throws Exception {
          Registry.runAll();
          MODULES.load(java.nio.file.Path.of(args[0]));
          boolean holding = args[1].equals("held");
          nanos(holding, 1);
          System.out.println("done");
          System.out.println("one " + nanos(holding, 1));
          System.out.println("four " + nanos(holding, 4));
        }
      }""";

  private static final String REPLACEMENTS =
      """
      import java.util.concurrent.atomic.*;
      public class Replacements {
        static final AtomicLong SERVED = new AtomicLong(), LOST = new AtomicLong();
        static volatile boolean done;
        static void serve(Modules modules) {
          while (!done) {
            Modules.Hold hold = modules.hold();
            try (hold) {
              (Registry.section(Route.class).get(0).answer() ? SERVED : LOST).incrementAndGet();
            } catch (Exception e) {
              LOST.incrementAndGet();
            }
          }
        }
        public static void main(String[] args) throws Exception {
          Registry.runAll();
          Modules modules = Registry.kernel().modules();
          var jar = java.nio.file.Path.of(args[0]);
          modules.load(jar);
          List<Thread> clients = new ArrayList<>();
          for (int i = 0; i < 4; i++) clients.add(new Thread(() -> serve(modules)));
          clients.forEach(Thread::start);
          for (int i = 0; i < 100; i++) { Thread.sleep(10); modules.replace(jar); }
          done = true;
          for (Thread client : clients) client.join();
          System.out.println("done");
          System.out.println("served " + SERVED);
          System.out.println("lost " + LOST);
        }
      }""";

  private ModuleRequests() {}

  static void run(Path folder, Race race) throws IOException {
    Path app =
        new Project(folder.resolve("app"))
            .add(
                "app.Route",
                "public interface Route { int weight(); boolean answer() throws Exception; }")
            .add("app.LookUps", LOOK_UPS)
            .add("app.Replacements", REPLACEMENTS)
            .jar();
    String module =
        new Project(folder.resolve("shop"))
            .dependsOn(app)
            .add(
                "shop.Pool",
                """
                @InitCall @Section(type = app.Route.class)
                public class Pool implements app.Route, AutoCloseable {
                  volatile boolean open = true;
                  void init() {}
                  public int weight() { return 1; }
                  public boolean answer() throws Exception { Thread.sleep(2); return open; }
                  public void close() { open = false; }
                }""")
            .jar()
            .toString();
    List<Path> classPath = Stream.concat(Stream.of(app), Product.runtime().stream()).toList();
    Race.Medians medians =
        race.run(
            List.of(
                Contestant.java("plain", classPath, "done", "app.LookUps", module, "plain"),
                Contestant.java("held", classPath, "done", "app.LookUps", module, "held")));
    System.out.printf("%nA look-up of a module's entry:%n%n");
    Markdown.heading(List.of("threads", "without a hold, ns", "under a hold, ns", "ratio"));
    for (String threads : List.of("one", "four")) {
      double plain = medians.of("plain", threads);
      double held = medians.of("held", threads);
      Markdown.row(
          List.of(
              threads, Markdown.whole(plain), Markdown.whole(held), Markdown.ratio(held / plain)));
    }

    // A median could hide a run that lost requests, so this runs once.
    Map<String, Double> requests =
        Contestant.java("replacements", classPath, "done", "app.Replacements", module).run();
    System.out.printf("%n100 replacements under four clients:%n%n");
    Markdown.heading(List.of("requests served", "requests lost"));
    Markdown.row(
        Stream.of("served", "lost")
            .map(figure -> Markdown.whole(Objects.requireNonNull(requests.get(figure))))
            .toList());
  }
}
