package dev.initcall.libraries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test is a small program that uses a real library, in a JVM of its own. */
class LibrariesTest {
  private static final List<Path> LIBRARIES =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
          .map(Path::of)
          .filter(
              jar ->
                  jar.toString().endsWith(".jar")
                      && !jar.getFileName().toString().startsWith("initcall"))
          .toList();

  @TempDir Path folder;

  @Test
  void theJdbcDriverOfH2JoinsATypedSection() {
    Project project =
        main(
            """
            var drivers = Kernel.builder().services(java.sql.Driver.class).build().section(java.sql.Driver.class);
            System.out.println(drivers);
            try (var db = drivers.get(0).connect("jdbc:h2:mem:", new Properties())) {
              System.out.println(db.getMetaData().getDatabaseProductName());
            }""");

    assertThat(run(project).lines()).containsExactly("[org.h2.Driver]", "H2");
  }

  @Test
  void aPlainServiceLoaderFindsAnEntryWithoutInitcallOnTheClassPath() {
    Path jar =
        main("for (Runnable each : ServiceLoader.load(Runnable.class)) each.run();")
            .add(
                "app.Job",
                "@Section(type = Runnable.class, service = true) public class Job implements Runnable { public void run() { System.out.println(\"job\"); } }")
            .jar();

    assertThat(Jvm.java(List.of("-cp", jar.toString(), "app.Main")).succeeded().lines())
        .containsExactly("job");
  }

  @Test
  void hibernateStartsOnTheIndexedEntitiesWithNoScan() {
    Project project =
        main("""
                var configuration = new org.hibernate.cfg.Configuration()
                    .setProperty("hibernate.connection.url", "jdbc:h2:mem:shop")
                    .setProperty("hibernate.hbm2ddl.auto", "create");
                var entities = Registry.section("jakarta.persistence.Entity", Class.class);
                for (var entry : entities.entries()) {
                  System.out.println(entry.annotation(jakarta.persistence.Entity.class).orElseThrow().name());
                  configuration.addAnnotatedClass(entry.get());
                }
                try (var sessions = configuration.buildSessionFactory()) {
                  sessions.inTransaction(session -> session.persist(new Book()));
                  sessions.inTransaction(session -> System.out.println(session.createQuery("from Title", Book.class).list().size()));
                }""")
            .options("-Ainitcall.index=jakarta.persistence.Entity")
            .add(
                "app.Author",
                "@jakarta.persistence.Entity(name = \"Writer\") public class Author { @jakarta.persistence.Id long id; }")
            .add(
                "app.Book",
                "@jakarta.persistence.Entity(name = \"Title\") public class Book { @jakarta.persistence.Id long id; @jakarta.persistence.ManyToOne Author author; }");

    assertThat(run(project).lines()).containsExactly("Writer", "Title", "1");
    assertThat(loadedClasses()).contains("app.Author").doesNotContain("io.github.classgraph");
  }

  @Test
  void jacksonReadsSubtypesFromAClassList() {
    Project project =
        main("""
                var mapper = new com.fasterxml.jackson.databind.ObjectMapper();
                for (Class<?> shape : Registry.section("shapes", Class.class)) mapper.registerSubtypes(shape);
                System.out.println(mapper.readValue("{\\"kind\\":\\"circle\\",\\"radius\\":2}", Shape.class));""")
            .add(
                "app.Shape",
                """
                import com.fasterxml.jackson.annotation.*;
                @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind") interface Shape {}
                @Section(value = "shapes", type = Class.class) @JsonTypeName("circle") record Circle(int radius) implements Shape {}
                @Section(value = "shapes", type = Class.class) @JsonTypeName("square") record Square(int side) implements Shape {}""");

    assertThat(run(project).lines()).containsExactly("Circle[radius=2]");
  }

  @Test
  void theParsersOfTikaLoadLazilyAndOneIsExcluded() {
    String tika = "org.apache.tika.parser";
    Project project =
        main(
            """
            var type = org.apache.tika.parser.Parser.class;
            System.out.println(Kernel.builder().services(type).build().section(type));
            var parsers = Kernel.builder().services(type).exclude("org.apache.tika.parser.csv").build().section(type);
            System.out.println(parsers);
            System.out.println(parsers.get(3).getSupportedTypes(new org.apache.tika.parser.ParseContext()).toString().contains("application/xml"));""");

    List<String> lines = run(project).lines();

    assertThat(lines.get(0))
        .startsWith("[" + tika + ".csv.TextAndCSVParser, " + tika + ".tmx.TMXParser");
    assertThat(lines.subList(1, 3))
        .containsExactly(lines.get(0).replace(tika + ".csv.TextAndCSVParser, ", ""), "true");
    assertThat(loadedClasses())
        .contains("DcXMLParser")
        .doesNotContain("FictionBookParser", "TextAndCSVParser");
  }

  private Project main(String body) {
    return new Project(folder.resolve("app"))
        .dependsOn(LIBRARIES.toArray(Path[]::new))
        .add(
            "app.Main",
            "public class Main { public static void main(String[] args) throws Exception {"
                + body
                + "} }");
  }

  private Result run(Project project) {
    List<Path> classPath = new ArrayList<>(List.of(project.jar()));
    classPath.addAll(LIBRARIES);
    return Jvm.run(
            classPath, "-Xlog:class+load:file=\"" + folder.resolve("loaded") + "\"", "app.Main")
        .succeeded();
  }

  private String loadedClasses() {
    return contentOf(folder.resolve("loaded").toFile());
  }
}
