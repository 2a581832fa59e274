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
    for (int module = 0; module < 100; module++) {
      Project project =
          new Project(folder.resolve("m" + module)).dependsOn(api).dependsOn(libraries);
      writeModule(project, module, modules.resolve("m" + module + ".jar"));
    }
    String proof = Plugins.proof(1000);
    List<Contestant> ways =
        List.of(
            Contestant.java(
                "initcall",
                Stream.concat(Stream.of(api), Product.runtime().stream()).toList(),
                proof,
                "app.ByInitcall",
                modules.toString()),
            Contestant.java(
                "PF4J",
                Stream.concat(Stream.of(api), pf4j.stream()).toList(),
                proof,
                "app.ByPf4j",
                modules.toString()));
    Race.Medians medians = race.run(ways);
    System.out.printf("The loading alone:%n%n");
    medians.print(ways, "loading");
    System.out.printf("%nThe whole process:%n%n");
    medians.print(ways, Race.MILLIS);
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

  private static void writeModule(Project project, int module, Path jar) throws IOException {
    List<String> names = new ArrayList<>();
    for (int id = module * 10; id < module * 10 + 10; id++) {
      String name = "plugins.m" + module + ".P" + id;
      names.add(name);
      project.add(name, Plugins.plugin("@InitCall @org.pf4j.Extension", id));
    }
    // PF4J's processor would demand its marker interface, and so its jar on our class path.
    project.options("-processor", "dev.initcall.processor.InitCallProcessor").compile().succeeded();
    Plugins.list(project, "META-INF/extensions.idx", names);
    Path manifest = project.sources().resolve("MANIFEST.MF");
    Files.writeString(manifest, "Plugin-Id: m" + module + "\nPlugin-Version: 1.0.0\n");
    Project.pack(project.classes(), jar, "--manifest", manifest.toString());
  }
}
