package dev.initcall.benchmark;

import dev.initcall.testkit.PreviousRelease;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A cold start of ten plugins, against the same start with the previous release. */
final class PreviousSuite {
  private static final int PLUGINS = 10;
  private static final double TARGET = 1.05;

  private PreviousSuite() {}

  static void run(Path folder, Race race) throws IOException {
    PreviousRelease previous = PreviousRelease.named();
    String version = PreviousRelease.VERSION;
    Markdown.heading(
        List.of("a package", "tables of", "ms", version + ", ms", "/ " + version, "target"));
    for (int perPackage : List.of(1, 10)) {
      Plugins old =
          new Plugins(
              folder.resolve("old" + perPackage),
              PLUGINS,
              perPackage,
              root -> new Project(root).builtWith(previous));
      Plugins rebuilt = new Plugins(folder.resolve("new" + perPackage), PLUGINS, perPackage);
      List<Contestant> ways =
          List.of(
              old.byInitcall("previous", previous.runtime()),
              rebuilt.byInitcall("today", Product.plainRuntime()),
              old.byInitcall(version, Product.plainRuntime()));
      Race.Medians medians = race.run(ways);
      double before = medians.millis("previous");
      for (Contestant way : ways.subList(1, ways.size())) {
        double now = medians.millis(way.name());
        Markdown.row(
            List.of(
                Markdown.whole(perPackage),
                way.name(),
                Markdown.whole(now),
                Markdown.whole(before),
                Markdown.ratio(now / before),
                Markdown.ratio(TARGET) + (now / before <= TARGET ? ", met" : ", missed")));
      }
    }
  }
}
