package dev.initcall.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class WarTest {
  enum Server {
    TOMCAT("TomcatServer", "tomcat-"),
    JETTY("JettyServer", "jetty- jakarta. asm- slf4j-");

    private final String mainClass;
    private final String jars;

    Server(String mainClass, String jars) {
      this.mainClass = "dev.initcall.hosts." + mainClass;
      this.jars = jars;
    }
  }

  enum Core {
    IN_THE_WAR,
    ON_THE_SERVER
  }

  private static final Path REGISTRY_RECIPE = Path.of("src/test/projects/war");
  private static final Path KERNEL_RECIPE = Path.of("src/test/projects/shared-war");

  @TempDir Path folder;

  static Stream<Object[]> setUps() {
    return Stream.of(Server.values())
        .flatMap(server -> Stream.of(Core.values()).map(core -> new Object[] {server, core}));
  }

  @ParameterizedTest
  @MethodSource("setUps")
  void eachDeploymentStartsStopsAndIsCollected(Server server, Core core) throws IOException {
    pack(core, withRecipe("one", REGISTRY_RECIPE), withRecipe("two", REGISTRY_RECIPE));

    Result result =
        run(
            server,
            core,
            "deploy one, ask-registry one, undeploy one, collect one,"
                + " deploy two, ask-registry two, undeploy two, collect two");

    assertThat(result.lines())
        .as(result.err())
        .containsExactly(
            "start one",
            "served one",
            "stop one",
            "one collected",
            "start two",
            "served two",
            "stop two",
            "two collected",
            "end");
    assertThat(result.err()).doesNotContain("leak", "Exception");
  }

  @ParameterizedTest
  @EnumSource
  void applicationsThatShareTheCoreRunSideBySideWithKernelsOfTheirOwn(Server server)
      throws IOException {
    pack(Core.ON_THE_SERVER, withRecipe("one", KERNEL_RECIPE), withRecipe("two", KERNEL_RECIPE));

    Result result =
        run(
            server,
            Core.ON_THE_SERVER,
            "deploy one, deploy two, ask-attribute one, undeploy one, collect one,"
                + " ask-attribute two, undeploy two, collect two");

    assertThat(result.lines())
        .as(result.err())
        .containsExactly(
            "start one",
            "start two",
            "served one",
            "stop one",
            "one collected",
            "served two",
            "stop two",
            "two collected",
            "end");
    assertThat(result.err()).doesNotContain("leak", "Exception");
  }

  @ParameterizedTest
  @MethodSource("setUps")
  void undeployingWithoutAResetWarns(Server server, Core core) throws IOException {
    Project forgetful =
        application("one")
            .add(
                "com.acme.shop.Start",
                """
                @jakarta.servlet.annotation.WebListener
                public class Start implements jakarta.servlet.ServletContextListener {
                  public void contextInitialized(jakarta.servlet.ServletContextEvent event) {
                    Registry.runAll();
                    Thread.yield(); // Loads what the exit call needs.
                  }
                  @ExitCall static void last() throws Exception {
                    Thread.sleep(100);
                    System.out.println("last");
                  }
                }""");
    pack(core, forgetful);

    Result result = run(server, core, "deploy one, undeploy one, await-warning");

    // When the JVM exits, only the exit call that needs no further class can still run.
    assertThat(result.lines())
        .as(result.err())
        .containsExactly("start one", "[InitCallUndeployedWhileUp]", "end", "last");
    assertThat(result.err())
        .containsPattern("application with \\S+/WEB-INF/classes/ .*Registry.reset");
  }

  @ParameterizedTest
  @EnumSource
  void aSecondApplicationOnTheSameProcessWideKernelIsWarned(Server server) throws IOException {
    pack(
        Core.ON_THE_SERVER, withRecipe("one", REGISTRY_RECIPE), withRecipe("two", REGISTRY_RECIPE));

    Result result =
        run(
            server,
            Core.ON_THE_SERVER,
            "deploy one, deploy two, ask-registry two, ask-registry two, undeploy one");

    assertThat(result.lines())
        .as(result.err())
        .containsExactly(
            "start one",
            "[InitCallRunFromOtherLoader]",
            "[InitCallLookUpFromOtherLoader]",
            "served one",
            "served one",
            "stop one",
            "end");
  }

  @ParameterizedTest
  @MethodSource("setUps")
  void aRequestThatMissesTheApplicationsOwnKernelIsWarned(Server server, Core core)
      throws IOException {
    pack(core, withRecipe("one", KERNEL_RECIPE));

    Result result = run(server, core, "deploy one, ask-registry one, undeploy one");

    assertThat(result.lines())
        .as(result.err())
        .containsExactly(
            "start one", "[InitCallSecondKernel]", "served nothing", "stop one", "end");
  }

  private Project withRecipe(String name, Path recipe) throws IOException {
    Project project = application(name);
    Project.copy(recipe, project.sources());
    return project;
  }

  /** The exit call needs a class that has not been loaded, and asks the registry for the name. */
  private Project application(String name) {
    return new Project(folder.resolve(name))
        .dependsOn(Libraries.named("jakarta.servlet-api").toArray(Path[]::new))
        .add(
            "com.acme.shop.Shop",
            """
            public class Shop {
              @InitCall @ExportSymbol("name") static String name() { return "%s"; }
              @InitCall(level = 7) static void start() { System.out.println("start " + ask(Registry.kernel())); }
              @ExitCall static void stop() { Late.print(); }
              static String ask(Kernel kernel) { return kernel.symbol("name", String.class).orElse("nothing"); }
              static class Late {
                static void print() { System.out.println("stop " + ask(Registry.kernel())); }
              }
            }"""
                .formatted(name))
        .add(
            "com.acme.shop.Pages",
            """
            @jakarta.servlet.annotation.WebListener
            public class Pages implements jakarta.servlet.ServletContextListener {
              public void contextInitialized(jakarta.servlet.ServletContextEvent event) {
                var context = event.getServletContext();
                context.setAttribute("ask-registry", (Runnable) () -> serve(Registry.kernel()));
                context.setAttribute(
                    "ask-attribute", (Runnable) () -> serve((Kernel) context.getAttribute("kernel")));
              }
              static void serve(Kernel kernel) { System.out.println("served " + Shop.ask(kernel)); }
            }""");
  }

  private void pack(Core core, Project... applications) throws IOException {
    for (Project application : applications) {
      application.compile().succeeded();
      Path content = application.classes().resolveSibling("war");
      Project.copy(application.classes(), content.resolve("WEB-INF/classes"));
      Path lib = Files.createDirectories(content.resolve("WEB-INF/lib"));
      for (Path jar : core == Core.IN_THE_WAR ? Product.runtime() : List.<Path>of()) {
        Files.copy(jar, lib.resolve(jar.getFileName()));
      }
      Project.pack(content, folder.resolve(content.getParent().getFileName() + ".war"));
    }
  }

  private Result run(Server server, Core core, String steps) {
    List<Path> classPath = new ArrayList<>(Libraries.named(server.jars.split(" ")));
    classPath.add(Product.holderOf(WarTest.class.getName()));
    if (core == Core.ON_THE_SERVER) {
      classPath.addAll(Product.runtime());
    }
    List<String> command = new ArrayList<>(List.of("-cp", Product.searchPath(classPath)));
    // Tomcat's own start script opens these, so that it can look for leaks.
    for (String opened :
        List.of("java.base/java.lang", "java.base/java.io", "java.rmi/sun.rmi.transport")) {
      command.add("--add-opens=" + opened + "=ALL-UNNAMED");
    }
    command.addAll(List.of("-XX:+UseSerialGC", server.mainClass, folder.toString()));
    command.addAll(List.of(steps.split(", ")));
    return Jvm.java(command).succeeded();
  }
}
