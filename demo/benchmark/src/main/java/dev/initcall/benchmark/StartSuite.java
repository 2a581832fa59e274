package dev.initcall.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Cold start from plain {@code java -cp}. */
final class StartSuite {
  private StartSuite() {}

  static void run(Path folder, Race race) throws IOException {
    boolean headed = false;
    for (int count : List.of(10, 100, 1000, 10_000)) {
      for (int perPackage : List.of(1, 10)) {
        List<Contestant> ways =
            new Plugins(folder.resolve(count + "-" + perPackage), count, perPackage).contestants();
        Race.Medians medians = (count > 1000 ? race.atMost(7) : race).run(ways);
        double ours = medians.millis(Plugins.INITCALL);
        List<String> heading = new ArrayList<>(List.of("plugins", "a package", "initcall, ms"));
        List<String> row =
            new ArrayList<>(
                List.of(Markdown.whole(count), Markdown.whole(perPackage), Markdown.whole(ours)));
        for (Contestant peer : ways.subList(1, ways.size())) {
          heading.add("/ " + peer.name());
          row.add(Markdown.ratio(ours / medians.millis(peer.name())));
        }
        if (!headed) {
          Markdown.heading(heading);
          headed = true;
        }
        Markdown.row(row);
      }
    }
  }
}
