package dev.initcall.benchmark;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds and loads the 200 entities of a jar that has 50,000 other classes. */
final class EntitiesSuite {
  private static final int ENTITIES = 200;

  private EntitiesSuite() {}

  static void run(Path folder, Race race) throws IOException {
    Path classIndex = Product.holderOf("org.atteo.classindex.ClassIndex");
    Project app =
        Plugins.api(folder.resolve("app"))
            .dependsOn(classIndex, Product.classGraph())
            .options("-Ainitcall.index=app.Entity")
            .add(
                "app.Entity",
                "@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) public @interface Entity {}");
    List<String> names = new ArrayList<>();
    for (int id = 0; id < ENTITIES; id++) {
      names.add("entities.p" + id / 10 + ".E" + id);
      app.add(names.get(id), "@app.Entity public class E" + id + " {}");
    }
    String count =
        "Tally.add(Integer.parseInt(each.getName().substring(each.getName().indexOf('E') + 1)));";
    Plugins.addMain(
        app,
        "ByTable",
        "for (Class<?> each : Registry.section(\"app.Entity\", Class.class))" + count);
    Plugins.addMain(
        app,
        "ByClassIndex",
        "for (Class<?> each : org.atteo.classindex.ClassIndex.getAnnotated(Entity.class))" + count);
    Plugins.addMain(
        app,
        "ByClassGraph",
        "try (var scan = new io.github.classgraph.ClassGraph().enableAnnotationInfo().scan()) {"
            + " for (Class<?> each : scan.getClassesWithAnnotation(Entity.class).loadClasses())"
            + count
            + "}");
    app.compile().succeeded();
    Plugins.list(app, "META-INF/annotations/app.Entity", names);
    Path jar = FatJarSuite.withUnrelatedClasses(folder, List.of(app.pack()));

    List<Path> withRuntime = new ArrayList<>(List.of(jar));
    withRuntime.addAll(Product.plainRuntime());
    String proof = Plugins.proof(ENTITIES);
    List<Contestant> ways =
        List.of(
            Contestant.java(Plugins.INITCALL, withRuntime, proof, "app.ByTable"),
            Contestant.java("ClassIndex", List.of(jar, classIndex), proof, "app.ByClassIndex"),
            Contestant.java(
                "ClassGraph", List.of(jar, Product.classGraph()), proof, "app.ByClassGraph"));
    race.run(ways).print(ways, Race.MILLIS);
  }
}
