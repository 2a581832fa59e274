package dev.initcall.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** DevTools watches the class folder, and restarts the application when a test changes it. */
class SpringBootTest {
  private static final Path RECIPE = Path.of("src/test/projects/spring");
  private static final List<Path> SPRING = Libraries.named("spring-", "micrometer-");
  private static final String TRIGGER = "restart.txt";

  @TempDir Path folder;

  @Test
  void eachRestartStopsTheOldEntriesAndRunsTheNewOnesWithTheNewBeans() throws IOException {
    try (Running application = start(withRecipe(version(1)))) {
      restart(
          application,
          withRecipe(
              version(2)
                  .add(
                      "com.acme.shop.Added",
                      """
          class Added { @InitCall(level = 7) static void start() { System.out.println("> added"); } }""")));
      application.awaitLine("> ready");

      assertThat(events(application.stop()))
          .containsExactly(
              "start 1 with db 1",
              "ready",
              "stop 1",
              "close db 1",
              "start 2 with db 2",
              "added",
              "ready",
              "stop 2",
              "close db 2");
    }
  }

  @Test
  void aStartAfterAFailedBootBeginsAfresh() throws IOException {
    Project failsOnce =
        version(1)
            .add(
                "com.acme.shop.Application",
                """
                @org.springframework.boot.autoconfigure.SpringBootApplication
                public class Application {
                  static int code = -5;
                  @InitCall(level = 1, critical = true) static int check() { return code; }
                  public static void main(String[] args) {
                    try {
                      org.springframework.boot.SpringApplication.run(Application.class, args);
                    } catch (org.springframework.beans.BeansException e) {
                      code = 0;
                      org.springframework.boot.SpringApplication.run(Application.class, args);
                    }
                    System.out.println("> ready");
                  }
                }""");
    try (Running application = start(withRecipe(failsOnce))) {
      application.awaitLine("[InitCallBootStopped]");
      application.awaitLine("> ready");

      assertThat(events(application.stop()))
          .endsWith("start 1 with db 1", "ready", "stop 1", "close db 1");
    }
  }

  @Test
  void withoutTheRecipeARestartWarnsAndALookUpNamesBothClassLoaders() throws IOException {
    String forgetful =
        """
        @org.springframework.stereotype.Component
        class Initcalls {
          @InitCall @ExportSymbol static Db db() { return new Db(); }
          Initcalls() {
            Registry.runAll();
            try {
              Registry.symbol(Db.class);
            } catch (LinkException e) {
              System.out.println(e.getMessage());
            }
          }
        }""";
    try (Running application = start(version(1).add("com.acme.shop.Initcalls", forgetful))) {
      restart(application, version(2).add("com.acme.shop.Initcalls", forgetful));
      application.awaitLine("> ready");

      String output = String.join("\n", application.stop());
      assertThat(output)
          .doesNotContain("> start 2")
          .containsPattern("\\[InitCallRunFromOtherLoader].*Registry.reset")
          .containsPattern(
              "\\[InitCallTypeCopies].* com.acme.shop.Db.*"
                  + "RestartClassLoader@(\\w+) and \\S+RestartClassLoader@(?!\\1)");
    }
  }

  private Project version(int number) {
    return new Project(folder.resolve("version" + number))
        .dependsOn(SPRING.toArray(Path[]::new))
        .add(
            "com.acme.shop.Application",
            """
            @org.springframework.boot.autoconfigure.SpringBootApplication
            public class Application {
              public static void main(String[] args) {
                org.springframework.boot.SpringApplication.run(Application.class, args);
                System.out.println("> ready");
              }
            }""")
        .add(
            "com.acme.shop.Db",
            """
            @org.springframework.stereotype.Component
            public class Db implements AutoCloseable {
              public String toString() { return "db %d"; }
              public void close() { System.out.println("> close " + this); }
            }"""
                .formatted(number))
        .add(
            "com.acme.shop.Shop",
            """
            class Shop {
              @InitCall static void start(@Symbol Db db) { System.out.println("> start %d with " + db); }
              @ExitCall static void stop() { System.out.println("> stop %d"); }
            }"""
                .formatted(number, number));
  }

  private static Project withRecipe(Project project) throws IOException {
    Project.copy(RECIPE, project.sources());
    return project;
  }

  private Running start(Project project) throws IOException {
    install(project);
    List<Path> classPath = new ArrayList<>(List.of(classes()));
    classPath.addAll(SPRING);
    classPath.addAll(Product.runtime());
    return new Running(
        classPath,
        "com.acme.shop.Application",
        "--spring.main.keep-alive=true",
        "--spring.devtools.livereload.enabled=false",
        "--spring.devtools.restart.trigger-file=" + TRIGGER,
        "--spring.devtools.restart.poll-interval=100ms",
        "--spring.devtools.restart.quiet-period=50ms");
  }

  private void restart(Running application, Project next) throws IOException {
    application.awaitLine("> ready");
    install(next);
    Files.createFile(classes().resolve(TRIGGER));
  }

  /** Replaces what is in the class folder, as a clean build does. */
  private void install(Project project) throws IOException {
    project.compile().succeeded();
    for (Path file : Project.filesIn(Files.createDirectories(classes()))) {
      Files.delete(file);
    }
    Project.copy(project.classes(), classes());
  }

  private Path classes() {
    return folder.resolve("classes");
  }

  /** Returns the application's own lines, and any message of initcall. */
  private static List<String> events(List<String> output) {
    return output.stream()
        .filter(line -> line.startsWith("> ") || line.contains("[InitCall"))
        .map(line -> line.replaceFirst("^> ", ""))
        .toList();
  }
}
