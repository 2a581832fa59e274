package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** 100 initcalls that each block for 50 ms. */
final class ParallelSuite {
  private ParallelSuite() {}

  static void run(Path folder, Race race) throws IOException {
    List<Contestant> ways = List.of(way(folder, "parallel", true), way(folder, "serial", false));
    race.atMost(5).run(ways).print(ways, Race.MILLIS);
  }

  private static Contestant way(Path folder, String name, boolean parallel) {
    Project project = Plugins.api(folder.resolve(name));
    Plugins.addMain(project, "Main", "Registry.runAll();");
    for (int id = 0; id < 100; id++) {
      project.add(
          "plugins.P" + id,
          "@InitCall(parallel = %s) public class P%s { public void init() throws Exception { Thread.sleep(50); app.Tally.add(%s); } }"
              .formatted(parallel, id, id));
    }
    List<Path> classPath = new ArrayList<>(List.of(project.jar()));
    classPath.addAll(Product.plainRuntime());
    return Contestant.java(name, classPath, Plugins.proof(100), "app.Main");
  }
}
