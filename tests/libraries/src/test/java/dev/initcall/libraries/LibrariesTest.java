package dev.initcall.libraries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.tika.parser.Parser;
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

  private static final String SERVICES = "META-INF/services/";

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
            var xml = parsers.entries().stream().filter(each -> each.name().endsWith("DcXMLParser")).findFirst().orElseThrow();
            System.out.println(xml.get().getSupportedTypes(new org.apache.tika.parser.ParseContext()).toString().contains("application/xml"));""");

    List<String> all =
        ServiceLoader.load(Parser.class).stream().map(each -> each.type().getName()).toList();
    List<String> kept = all.stream().filter(name -> !name.startsWith(tika + ".csv.")).toList();

    assertThat(kept).hasSize(all.size() - 1);
    assertThat(run(project).lines()).containsExactly(all.toString(), kept.toString(), "true");
    assertThat(loadedClasses())
        .contains("DcXMLParser")
        .doesNotContain("FictionBookParser", "TextAndCSVParser");
  }

  @Test
  void everyServicesFileOfTheLibrariesGivesWhatServiceLoaderGives() throws IOException {
    Set<String> services = new TreeSet<>();
    for (Path library : LIBRARIES) {
      try (ZipFile jar = new ZipFile(library.toFile())) {
        jar.stream()
            .filter(entry -> !entry.isDirectory() && entry.getName().startsWith(SERVICES))
            .forEach(entry -> services.add(entry.getName().substring(SERVICES.length())));
      }
    }
    Project project =
        main(
            """
            for (String name : "%s".split(" ")) {
              Class<?> type;
              try { type = Class.forName(name); } catch (ClassNotFoundException e) { System.out.println("absent " + name); continue; }
              List<Class<?>> ours = new ArrayList<>(), theirs = new ArrayList<>();
              for (Object each : SectionTable.load(type)) ours.add(each.getClass());
              for (Object each : ServiceLoader.load(type)) theirs.add(each.getClass());
              System.out.println(ours.equals(theirs) ? "same " + name : "differs " + ours + theirs);
            }"""
                .formatted(String.join(" ", services)));

    Result result = run(project);

    assertThat(result.lines())
        .hasSameSizeAs(services)
        .noneMatch(line -> line.startsWith("differs"))
        .contains(
            "same java.sql.Driver",
            "same com.fasterxml.jackson.core.ObjectCodec",
            "same jakarta.persistence.spi.PersistenceProvider",
            "same org.apache.tika.parser.Parser");
    assertThat(result.err()).doesNotContain("[InitCall");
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
