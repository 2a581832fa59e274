package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Compiles 1,000 plugins in one go. */
final class CompileSuite {
  private CompileSuite() {}

  static void run(Path folder, Race race) throws IOException {
    Path annotation = Product.holderOf("com.google.auto.service.AutoService");
    List<Path> autoService =
        Stream.of(
                "com.google.auto.service.processor.AutoServiceProcessor",
                "com.google.auto.service.AutoService",
                "com.google.auto.common.MoreElements",
                "com.google.common.collect.Multimap")
            .map(Product::holderOf)
            .toList();
    List<Contestant> ways =
        List.of(
            way(
                folder,
                "initcall",
                "@dev.initcall.annotations.InitCall",
                Product.annotations(),
                Product.processor()),
            way(
                folder,
                "AutoService",
                "@com.google.auto.service.AutoService(app.Plugin.class)",
                annotation,
                autoService),
            way(folder, "no processor", "", annotation, List.of()));
    race.atMost(15).run(ways).print(ways, Race.MILLIS);
  }

  private static Contestant way(
      Path folder, String name, String annotation, Path library, List<Path> processor)
      throws IOException {
    Path api = Plugins.api(folder.resolve(name + " api")).withoutProcessor().jar();
    Project project = new Project(folder.resolve(name));
    for (int id = 0; id < 1000; id++) {
      project.write(
          "plugins/p" + id / 10 + "/P" + id + ".java",
          "package plugins.p" + id / 10 + ";" + Plugins.plugin(annotation, id));
    }
    return Javac.contestant(name, project, 1000, List.of(api, library), processor);
  }
}
