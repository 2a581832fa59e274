package dev.initcall.benchmark;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** 1,000 plugins after {@code initcall link}, against peers without and with an archive. */
final class LinkedSuite {
  private LinkedSuite() {}

  static void run(Path folder, Race race) throws IOException {
    Plugins plugins = new Plugins(folder, 1000, 10);
    Path output = folder.resolve("linked");
    Jvm.java(
            List.of(
                "-cp",
                System.getProperty("java.class.path"),
                "dev.initcall.tool.Main",
                "link",
                "--class-path",
                Product.searchPath(plugins.classPath(Product.plainRuntime())),
                "--main",
                "app.ByInitcall",
                "--output",
                output.toString()))
        .succeeded();
    List<Contestant> ways = new ArrayList<>();
    ways.add(
        new Contestant("linked", List.of(output.resolve("run").toString()), Plugins.proof(1000)));
    for (Contestant peer : plugins.contestants()) {
      ways.add(peer);
      ways.add(archived(peer, folder.resolve(peer.name())));
    }
    race.run(ways).print(ways, Race.MILLIS);
  }

  /** Each gets the best that its JDK has, from a real training run. */
  private static Contestant archived(Contestant peer, Path archive) {
    String name = peer.name() + ", archived";
    if (Runtime.version().feature() >= 25) {
      train(peer, "-XX:AOTCacheOutput=" + archive);
      return peer.with(name, "-XX:AOTMode=on", "-XX:AOTCache=" + archive);
    }
    train(peer, "-XX:DumpLoadedClassList=" + archive + ".list");
    train(
        peer,
        "-Xshare:dump",
        "-XX:SharedClassListFile=" + archive + ".list",
        "-XX:SharedArchiveFile=" + archive);
    return peer.with(name, "-Xshare:on", "-XX:SharedArchiveFile=" + archive);
  }

  private static void train(Contestant peer, String... options) {
    Jvm.execute(new ProcessBuilder(peer.with("", options).command())).succeeded();
  }
}
