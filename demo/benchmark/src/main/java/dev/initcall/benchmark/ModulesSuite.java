package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Loads the same 100 jars of 10 entries each, as our modules and as PF4J's plugins. */
final class ModulesSuite {
  private ModulesSuite() {}

  static void run(Path folder, Race race) throws IOException {
    List<Path> pf4j =
        Stream.of(
                "org.pf4j.PluginManager",
                "org.slf4j.Logger",
                "org.slf4j.nop.NOPServiceProvider",
                "com.github.zafarkhaja.semver.Version")
            .map(Product::holderOf)
            .toList();
    Path[] libraries = pf4j.toArray(new Path[0]);
    Project app =
        Plugins.api(folder.resolve("app"))
            .dependsOn(libraries)
            .add("app.Host", "class Host { @InitCall static void start() {} }");
    addMain(
        app,
        "ByInitcall",
        "Registry.runAll();",
        "Registry.kernel().modules().loadAll(java.nio.file.Path.of(args[0]));");
    addMain(
        app,
        "ByPf4j",
        "var manager = new org.pf4j.JarPluginManager(java.nio.file.Path.of(args[0]));",
        """
        manager.loadPlugins();
        manager.startPlugins();
        for (Plugin each : manager.getExtensions(Plugin.class)) each.init();""");
    Path api = app.jar();
    Path modules = Files.createDirectories(folder.resolve("modules"));
    Path isolated = Files.createDirectories(folder.resolve("isolated"));
    for (int module = 0; module < 100; module++) {
      Project project =
          new Project(folder.resolve("m" + module)).dependsOn(api).dependsOn(libraries);
      compileModule(project, module);
      pack(project, "m" + module, "", modules);
      pack(project, "m" + module, "Initcall-Isolated: true\n", isolated);
    }
    String proof = Plugins.proof(1000);
    List<Path> ours = Stream.concat(Stream.of(api), Product.runtime().stream()).toList();
    List<Path> theirs = Stream.concat(Stream.of(api), pf4j.stream()).toList();
    Race.Medians medians =
        race.run(
            List.of(
                Contestant.java("initcall", ours, proof, "app.ByInitcall", modules.toString()),
                Contestant.java(
                    "initcall, isolated", ours, proof, "app.ByInitcall", isolated.toString()),
                Contestant.java("PF4J", theirs, proof, "app.ByPf4j", modules.toString())));
    Markdown.heading(List.of("way", "loading, ms", "of PF4J's", "process, ms", "of PF4J's"));
    for (String way : List.of("initcall", "initcall, isolated", "PF4J")) {
      List<String> cells = new ArrayList<>(List.of(way));
      for (String figure : List.of("loading", Race.MILLIS)) {
        cells.add(Markdown.whole(medians.of(way, figure)));
        cells.add(Markdown.ratio(medians.of(way, figure) / medians.of("PF4J", figure)));
      }
      Markdown.row(cells);
    }
    ModuleGrowth.run(folder.resolve("growth"), race.atMost(5));
    ModuleRequests.run(folder.resolve("requests"), race.atMost(5));
  }

  /** Neither side's loading includes setting up its host. */
  private static void addMain(Project app, String name, String setUp, String loading) {
    app.add(
        "app." + name,
        """
        public class %s {
          public static void main(String[] args) {
            %s
            long start = System.nanoTime();
            %s
            long nanos = System.nanoTime() - start;
            Tally.print();
            System.out.print("loading ");
            System.out.println(nanos / 1e6);
          }
        }"""
            .formatted(name, setUp, loading));
  }

  private static void compileModule(Project project, int module) throws IOException {
    List<String> names = new ArrayList<>();
    for (int id = module * 10; id < module * 10 + 10; id++) {
      String name = "plugins.m" + module + ".P" + id;
      names.add(name);
      project.add(name, Plugins.plugin("@InitCall @org.pf4j.Extension", id));
    }
    // PF4J's processor would demand its marker interface, and so its jar on our class path.
    project.options("-processor", "dev.initcall.processor.InitCallProcessor").compile().succeeded();
    Plugins.list(project, "META-INF/extensions.idx", names);
  }

  private static void pack(Project project, String name, String attributes, Path directory)
      throws IOException {
    Path manifest = project.sources().resolve("MANIFEST.MF");
    Files.writeString(manifest, "Plugin-Id: " + name + "\nPlugin-Version: 1.0.0\n" + attributes);
    Project.pack(
        project.classes(), directory.resolve(name + ".jar"), "--manifest", manifest.toString());
  }
}
