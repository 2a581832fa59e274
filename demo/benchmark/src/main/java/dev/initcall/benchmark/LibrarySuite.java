package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a section from a cold JVM, as a library and as an application, against ServiceLoader. It
 * calls every entry, or picks the last one: by its key, or by asking each.
 */
final class LibrarySuite {
  private static final int PER_JAR = 50;

  private LibrarySuite() {}

  static void run(Path folder, Race race) throws IOException {
    Markdown.heading(
        List.of("work", "ServiceLoader, ms", "SectionTable.load / it", "Registry.section / it"));
    for (int count : List.of(10, 1000)) {
      Path app = application(folder.resolve("app" + count), count);
      List<Path> annotated = new ArrayList<>(List.of(app));
      annotated.addAll(Product.plainRuntime());
      List<Path> listed = new ArrayList<>(List.of(app));
      for (int first = 0; first < count; first += PER_JAR) {
        // A number after a hyphen would make the jars look like versions of one plugin.
        String name = "drivers" + first + "of" + count;
        Project project = new Project(folder.resolve(name)).dependsOn(app);
        List<String> names = addDrivers(project, first, Math.min(count, first + PER_JAR));
        annotated.add(project.jar());
        Plugins.list(project, "META-INF/services/app.Driver", names);
        listed.add(Project.pack(project.classes(), folder.resolve(name + "listed.jar")));
      }
      row("call all " + count, "Call", Plugins.proof(count), annotated, listed, race);
      if (count > PER_JAR) {
        row("pick one of " + count, "Pick", "" + count * count, annotated, listed, race);
      }
    }
  }

  private static void row(
      String work, String main, String proof, List<Path> annotated, List<Path> listed, Race race)
      throws IOException {
    Race.Medians medians =
        race.run(
            List.of(
                Contestant.java("load", annotated, proof, "app." + main + "Load"),
                Contestant.java("kernel", annotated, proof, "app." + main + "Kernel"),
                Contestant.java("jdk", listed, proof, "app." + main + "Jdk")));
    double jdk = medians.millis("jdk");
    Markdown.row(
        List.of(
            work,
            Markdown.whole(jdk),
            Markdown.ratio(medians.millis("load") / jdk),
            Markdown.ratio(medians.millis("kernel") / jdk)));
  }

  private static Path application(Path folder, int count) {
    Project app =
        Plugins.api(folder)
            .add(
                "app.Driver",
                "public interface Driver extends Plugin { boolean handles(String key); }");
    String key = "\"acme," + (count - 1) + "\"";
    String callAll = "for (Driver each : %s(Driver.class)) each.init();";
    String pick = "%s(Driver.class).match(" + key + ").orElseThrow().get().init();";
    Plugins.addMain(app, "CallLoad", callAll.formatted("SectionTable.load"));
    Plugins.addMain(app, "CallKernel", callAll.formatted("Registry.section"));
    Plugins.addMain(app, "CallJdk", callAll.formatted("ServiceLoader.load"));
    Plugins.addMain(app, "PickLoad", pick.formatted("SectionTable.load"));
    Plugins.addMain(app, "PickKernel", pick.formatted("Registry.section"));
    Plugins.addMain(
        app,
        "PickJdk",
        "for (Driver each : ServiceLoader.load(Driver.class)) if (each.handles(%s)) { each.init(); break; }"
            .formatted(key));
    return app.jar();
  }

  private static List<String> addDrivers(Project project, int first, int end) {
    List<String> names = new ArrayList<>();
    for (int id = first; id < end; id++) {
      String name = "drivers.p" + id / 10 + ".D" + id;
      names.add(name);
      project.add(
          name,
          """
          @Section(type = app.Driver.class) @Match("acme,%1$s")
          public class D%1$s implements app.Driver {
            public boolean handles(String key) { return key.equalsIgnoreCase("acme,%1$s"); }
            public void init() { app.Tally.add(%1$s); }
          }"""
              .formatted(id));
    }
    return names;
  }
}
