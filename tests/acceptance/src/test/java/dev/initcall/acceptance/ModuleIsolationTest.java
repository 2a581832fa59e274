package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootException;
import dev.initcall.Kernel;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Whose classes, resources and service providers a module gets. */
class ModuleIsolationTest extends ModuleBench {
  private static final Path OLD_GSON = library("gson-2.9.0");
  private static final Path NEW_GSON = library("gson-2.13.1");
  private static final String USES_NEW_GSON =
      """
      class Json {
        @InitCall static void start() {
          say(com.google.gson.JsonParser.parseString("[1]").getAsJsonArray().asList());
        }
      }""";

  @Test
  void anIsolatedModuleHasItsOwnGsonAndTheHostKeepsItsOwn() throws Exception {
    Path host =
        classes(
            "host",
            "class H { @ExportSymbol(\"gson\") static final Object TYPE = com.google.gson.JsonArray.class; }",
            OLD_GSON);
    boot(over(host, OLD_GSON));
    Path library =
        Files.copy(NEW_GSON, Files.createDirectory(folder.resolve("lib dir")).resolve("gson.jar"));

    modules.load(
        version(
            "json",
            "1",
            classes("json", USES_NEW_GSON, NEW_GSON),
            ISOLATED,
            "Class-Path: lib%20dir/gson.jar"));

    assertThat(said).containsExactly("[1]");
    Class<?> hosts = (Class<?>) kernel.symbol("gson", Object.class).orElseThrow();
    assertThat(hosts.getMethods()).noneMatch(method -> method.getName().equals("asList"));
    assertThat(kernel.check()).isEmpty();
    assertThat(logged).isEmpty();
    Files.delete(library);
  }

  @Test
  void withoutIsolationTheFailureNamesTheAttributeAndTheCheckTheClasses() {
    boot(over(labelled("host", "host"), OLD_GSON));
    String libraries = "Class-Path: " + NEW_GSON.toUri();

    assertThatThrownBy(
            () ->
                modules.load(
                    version("json", "1", classes("json", USES_NEW_GSON, NEW_GSON), libraries)))
        .isInstanceOf(BootException.class)
        .hasCauseInstanceOf(NoSuchMethodError.class)
        .hasMessageContainingAll(
            "com.google.gson.JsonArray", "[InitCallModuleNotIsolated]", ISOLATED);

    modules.load(version("same", "1", labelled("same", "same"), "Class-Path: " + OLD_GSON.toUri()));
    modules.load(version("quiet", "1", labelled("quiet", "quiet"), libraries));
    assertThat(kernel.check())
        .singleElement()
        .asString()
        .contains("warning: [InitCallModuleClash] module quiet", "com.google.gson.Gson,", ISOLATED);
  }

  @Test
  void linkedAndSharedPackagesComeFromTheHostEvenIfTheModuleHasACopy() {
    Path host =
        withApi("host")
            .add(
                "host.H",
                "class H { @ExportSymbol(\"clock\") static final clock.Clock C = new clock.Clock(); }")
            .jar();
    Project module =
        withApi("module")
            .add(
                "m.M",
                """
                @Section(value = "typed", type = typed.Command.class) @Section("untyped")
                class M implements typed.Command, untyped.Named {
                  @InitCall static void start(@Symbol("clock") clock.Clock given) {
                    dev.initcall.acceptance.Events.say(List.of(clock.Clock.who(), typed.Command.who(), typed.Reply.who(),
                        untyped.Named.who(), shared.deep.Util.who(), other.Util.who(), typed.sub.Util.who()));
                  }
                }""");
    module.compile().succeeded();
    boot(over(host).share("shared"));

    modules.load(
        version(
            "m", "1", module.classes(), ISOLATED, "Class-Path: " + Product.annotations().toUri()));

    assertThat(said).containsExactly("[host, host, host, host, host, module, module]");
  }

  @Test
  void resourcesAndProvidersOfAnIsolatedModuleAreItsOwn() throws IOException {
    Path host = provider("host", "class H { @InitCall static void start() {} }");
    Path module =
        provider(
            "module",
            """
            class M {
              @InitCall static void start() throws Exception {
                ClassLoader loader = M.class.getClassLoader();
                say(new String(loader.getResourceAsStream("who.txt").readAllBytes()));
                say(new String(loader.getResource("who.txt").openStream().readAllBytes()));
                say(new String(loader.getResourceAsStream("host.txt").readAllBytes()));
                for (var url : Collections.list(loader.getResources("who.txt"))) say(new String(url.openStream().readAllBytes()));
                ServiceLoader.load(spi.Service.class).forEach(each -> say("own " + each.getClass().getName()));
                ServiceLoader.load(Runnable.class).forEach(each -> say("shared " + each.getClass().getName()));
              }
            }""");
    boot(over(host));

    modules.load(version("m", "1", module, ISOLATED));

    assertThat(said)
        .containsExactly(
            "module",
            "module",
            "host",
            "module",
            "host",
            "own module.Api",
            "shared module.Api",
            "shared host.Api");
  }

  @Test
  void anIsolatedModuleTakesWhatItLacksFromWhatItRequiresBeforeTheHost() {
    boot(over(labelled("host", "host"), OLD_GSON));
    modules.load(
        version(
            "gson", "1", labelled("base", "base"), ISOLATED, "Class-Path: " + NEW_GSON.toUri()));

    modules.load(
        version(
            "json",
            "1",
            classes("json", USES_NEW_GSON, NEW_GSON),
            ISOLATED,
            "Initcall-Requires: gson"));

    assertThat(said).endsWith("[1]");
  }

  @Test
  void theProvidersOfAnIsolatedModuleJoinASectionOfServicesAsTheHostsType() throws Exception {
    ClassLoader host =
        Project.loaderOf(provider("host", "class H { @InitCall static void start() {} }"));
    Class<?> service = host.loadClass("spi.Service");
    boot(Kernel.builder().classLoader(host).services(service));

    modules.load(pack(folder.resolve("m.jar"), provider("module", ""), ISOLATED));

    assertThat(kernel.section(service).stream().map(each -> each.getClass().getName()))
        .containsExactly("host.Api", "module.Api");
  }

  @Test
  void aNestedEntryRunsTheModulesCodeWithItsWholeNest() {
    String twin =
        """
        public class Api {
          private static String who() { return "%s"; }
          public static class In { %s static void start() { new Object() { { say(who()); } }; } }
        }""";
    boot(over(classes("twin", twin.formatted("host", ""))));

    modules.load(version("m", "1", classes("twin", twin.formatted("module", "@InitCall"))));

    assertThat(said).containsExactly("module");
  }

  @Test
  void anIsolatedModuleStartsItsCopyOfALibraryWhoseTableLiesInASharedPackage() {
    Project library =
        project("library")
            .add("lib.api.Info", "@InitCall public class Info { public void init() {} }")
            .add(
                "lib.impl.Pool",
                "@InitCall public class Pool { public void init() { dev.initcall.acceptance.Events.say(\"pool\"); } }");
    boot(over(library.jar()).share("lib.api"));

    pack(folder.resolve("copy.jar"), library.classes());

    modules.load(version("m", "1", labelled("m", "m"), ISOLATED, "Class-Path: copy.jar"));

    assertThat(said).containsExactly("pool", "pool", "+m");
  }

  @Test
  void aScannedModuleSharesTheTypeOfItsSectionAlthoughItIsIsolatedAndBundlesIt() throws Exception {
    Project module =
        withApi("module")
            .add(
                "m.M",
                """
                @Section(type = typed.Command.class) public class M implements typed.Command {
                  public String toString() { return typed.Command.who() + " " + other.Util.who(); }
                }""")
            .withoutProcessor();
    module.compile().succeeded();
    Project host = withApi("host").add("host.H", "class H { @InitCall static void start() {} }");
    boot(over(host.jar()).scan("m"));

    modules.load(version("m", "1", module.classes(), ISOLATED));

    assertThat(kernel.section("typed.Command", Object.class).get(0)).hasToString("host module");
  }

  private Project withApi(String who) {
    Project project = project(who);
    String method = " { public static String who() { return \"" + who + "\"; } }";
    project.add("clock.Clock", "public class Clock" + method);
    for (String type :
        List.of(
            "typed.Command",
            "typed.Reply",
            "untyped.Named",
            "shared.deep.Util",
            "other.Util",
            "typed.sub.Util")) {
      project.add(type, "public interface " + type.substring(type.lastIndexOf('.') + 1) + method);
    }
    return project;
  }

  private Path provider(String who, String more) throws IOException {
    Project project =
        source(
                who,
                who,
                "public class Api implements spi.Service, Runnable { public void run() {} }" + more)
            .add("spi.Service", "public interface Service {}");
    project.compile().succeeded();
    withFile(project.classes(), "META-INF/services/spi.Service", who + ".Api");
    withFile(project.classes(), "META-INF/services/java.lang.Runnable", who + ".Api");
    withFile(project.classes(), who + ".txt", who);
    return withFile(project.classes(), "who.txt", who);
  }
}
