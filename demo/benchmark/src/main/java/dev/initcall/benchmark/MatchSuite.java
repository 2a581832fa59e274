package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Picks the last of 1,000 drivers in 20 jars: by its key, or by asking each. */
final class MatchSuite {
  private MatchSuite() {}

  static void run(Path folder, Race race) throws IOException {
    Project app =
        Plugins.api(folder.resolve("app"))
            .add(
                "app.Driver",
                "public interface Driver extends Plugin { boolean handles(String key); }");
    Plugins.addMain(
        app,
        "ByKey",
        "Registry.section(\"drivers\", Driver.class).match(\"acme,999\").orElseThrow().get().init();");
    Plugins.addMain(
        app,
        "ByAsking",
        "for (Driver each : ServiceLoader.load(Driver.class)) if (each.handles(\"acme,999\")) { each.init(); break; }");
    Path api = app.jar();
    List<Path> jars = new ArrayList<>();
    for (int first = 0; first < 1000; first += 50) {
      Project project = new Project(folder.resolve("drivers" + first)).dependsOn(api);
      List<String> names = new ArrayList<>();
      for (int id = first; id < first + 50; id++) {
        String name = "drivers.p" + id / 10 + ".D" + id;
        names.add(name);
        project.add(
            name,
            """
            @Section(value = "drivers", type = app.Driver.class) @Match("acme,%1$s")
            public class D%1$s implements app.Driver {
              public boolean handles(String key) { return key.equalsIgnoreCase("acme,%1$s"); }
              public void init() { app.Tally.add(%1$s); }
            }"""
                .formatted(id));
      }
      project.compile().succeeded();
      Plugins.list(project, "META-INF/services/app.Driver", names);
      jars.add(project.pack());
    }
    List<Contestant> ways =
        List.of(
            Contestant.java(
                "initcall",
                Stream.of(List.of(api), Product.runtime(), jars).flatMap(List::stream).toList(),
                "1000000",
                "app.ByKey"),
            Contestant.java(
                "ServiceLoader",
                Stream.of(List.of(api), jars).flatMap(List::stream).toList(),
                "1000000",
                "app.ByAsking"));
    race.run(ways).print(ways, Race.MILLIS);
  }
}
