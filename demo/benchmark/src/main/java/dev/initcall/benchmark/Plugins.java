package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generated plugins in jars, and an application that starts those same jars in five ways. */
final class Plugins {
  static final String INITCALL = "initcall";
  static final String SERVICE_LOADER = "ServiceLoader";
  static final String BY_HAND = "hand-written";

  /** How many calls a generated method makes; a class file's limit is near 6,000. */
  private static final int CALLS_PER_CLASS = 2500;

  final Path app;
  final List<Path> jars = new ArrayList<>();
  private final int count;
  private final int perPackage;
  private final Path classIndex = Product.holderOf("org.atteo.classindex.ClassIndex");

  /** There are 50 plugins to a jar, in 20 jars at most. */
  Plugins(Path folder, int count, int perPackage) throws IOException {
    this(folder, count, perPackage, Project::new);
  }

  /** Takes what makes the project of each jar of plugins from its folder. */
  Plugins(Path folder, int count, int perPackage, Function<Path, Project> projects)
      throws IOException {
    this.count = count;
    this.perPackage = perPackage;
    Project application =
        api(folder.resolve("app")).withoutProcessor().dependsOn(classIndex, Product.classGraph());
    application.compile().succeeded();
    int perJar = Math.max(50, count / 20);
    for (int first = 0; first < count; first += perJar) {
      Project project = projects.apply(folder.resolve("plugins" + first / perJar));
      jars.add(
          pluginJar(
              project.dependsOn(application.classes()), first, Math.min(count, first + perJar)));
    }
    app = addMains(application.dependsOn(jars.toArray(new Path[0]))).jar();
  }

  /** What every plugin implements, and where it proves that it ran. */
  static Project api(Path folder) {
    return new Project(folder)
        .add("app.Plugin", "public interface Plugin { void init(); }")
        .add(
            "app.Tally",
            """
            public class Tally {
              private static long sum;
              public static synchronized void add(int id) { sum += (id + 1L) * (id + 1L); }
              public static void print() { System.out.println(sum); }
            }""");
  }

  /** What the tally prints if the ids below the count have each been added once. */
  static String proof(long count) {
    return Long.toString(count * (count + 1) * (2 * count + 1) / 6);
  }

  static String plugin(String annotations, int id) {
    return "%s public class P%s implements app.Plugin { public void init() { app.Tally.add(%s); } }"
        .formatted(annotations, id, id);
  }

  /** Adds a list of classes, as ServiceLoader and its like read them. */
  static void list(Project project, String resource, List<String> classes) throws IOException {
    Path file = project.classes().resolve(resource);
    Files.createDirectories(file.getParent());
    Files.write(file, classes);
  }

  /** Ours first. Each has on its class path only the libraries that it depends on. */
  List<Contestant> contestants() {
    return List.of(
        byInitcall(INITCALL, Product.plainRuntime()),
        way(SERVICE_LOADER, "app.ByServiceLoader", List.of()),
        way(BY_HAND, "app.ByHand", List.of()),
        way("ClassIndex", "app.ByClassIndex", List.of(classIndex)),
        way("ClassGraph", "app.ByClassGraph", List.of(Product.classGraph())));
  }

  Contestant byInitcall(String name, List<Path> runtime) {
    return way(name, "app.ByInitcall", runtime);
  }

  List<Path> classPath(List<Path> libraries) {
    return Stream.of(List.of(app), libraries, jars).flatMap(List::stream).toList();
  }

  private Contestant way(String name, String main, List<Path> libraries) {
    return Contestant.java(name, classPath(libraries), proof(count), main);
  }

  private String className(int id) {
    return "plugins.p" + id / perPackage + ".P" + id;
  }

  private Path pluginJar(Project project, int first, int end) throws IOException {
    IntStream.range(first, end).forEach(id -> project.add(className(id), plugin("@InitCall", id)));
    project.compile().succeeded();
    // ClassIndex finds subclasses through the same file.
    list(
        project,
        "META-INF/services/app.Plugin",
        IntStream.range(first, end).mapToObj(this::className).toList());
    return project.pack();
  }

  private Project addMains(Project application) {
    StringBuilder byHand = new StringBuilder();
    for (int first = 0; first < count; first += CALLS_PER_CLASS) {
      String calls =
          IntStream.range(first, Math.min(count, first + CALLS_PER_CLASS))
              .mapToObj(id -> "new " + className(id) + "().init();\n")
              .collect(Collectors.joining());
      if (first == 0) {
        byHand.append(calls);
      } else {
        application.add(
            "app.From" + first, "class From" + first + " { static void call() {" + calls + "} }");
        byHand.append("From" + first + ".call();");
      }
    }
    addMain(application, "ByHand", byHand.toString());
    addMain(application, "ByInitcall", "Registry.runAll();");
    addMain(
        application,
        "ByServiceLoader",
        "for (Plugin each : ServiceLoader.load(Plugin.class)) each.init();");
    addMain(
        application,
        "ByClassIndex",
        "for (Class<? extends Plugin> each : org.atteo.classindex.ClassIndex.getSubclasses(Plugin.class))"
            + " each.getConstructor().newInstance().init();");
    addMain(
        application,
        "ByClassGraph",
        """
        var graph = new io.github.classgraph.ClassGraph().enableClassInfo();
        try (var scan = (args.length == 0 ? graph.acceptPackages("plugins") : graph).scan()) {
          for (Class<Plugin> each : scan.getClassesImplementing(Plugin.class).loadClasses(Plugin.class))
            each.getConstructor().newInstance().init();
        }""");
    return application;
  }

  /** Adds a class to the package {@code app} whose main runs the code and prints the tally. */
  static void addMain(Project application, String name, String code) {
    application.add(
        "app." + name,
        "public class %s { public static void main(String[] args) throws Exception { %s Tally.print(); } }"
            .formatted(name, code));
  }
}
