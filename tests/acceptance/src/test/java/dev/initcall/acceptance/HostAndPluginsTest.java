package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.Kernel;
import dev.initcall.SectionEntry;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Small hosts whose plugins and modules are in jars of their own. */
class HostAndPluginsTest extends Workbench {
  private static final String HOST =
      """
      public class Host {
        public interface Scheduler { void schedule(String task); }
        @Section(value = "commands", type = Runnable.class) public @interface Command {}

        @ExportSymbol(value = "motd", weak = true) static final String MOTD = "no message of the day";
        @ExportSymbol(value = "schedule", type = Scheduler.class)
        static void schedule(String task) { System.out.println("scheduled " + task); }
        @InitCall static void greet(@Symbol("motd") String motd) { System.out.println(motd); }

        public static void main(String[] jars) {
          Registry.runAll();
          Modules modules = Registry.kernel().modules();
          for (String jar : jars) {
            modules.load(java.nio.file.Path.of(jar));
            Registry.section("commands", Runnable.class).forEach(Runnable::run);
            modules.unload(modules.names().get(0));
          }
        }
      }
      """;
  private static final String BACKUP_AS_METHODS =
      """
      class Backup {
        @InitCall static void start(@Symbol("schedule") host.Host.Scheduler scheduler) {
          scheduler.schedule("nightly backup");
        }
        @host.Host.Command static void backUp() { System.out.println("backup 1: full copy"); }
        @ExitCall static void stop() { System.out.println("backup 1: unloaded"); }
      }
      """;
  private static final String BACKUP_AS_CLASS =
      """
      @InitCall @host.Host.Command class Backup implements Runnable, AutoCloseable {
        void init(
            @Symbol("schedule") host.Host.Scheduler scheduler,
            @Symbol("backup.period") Optional<String> period) {
          scheduler.schedule(period.orElse("hourly") + " backup");
        }
        public void run() { System.out.println("backup 2: changes only"); }
        public void close() { System.out.println("backup 2: unloaded"); }
      }
      """;

  @Test
  void aModuleIsLoadedUsedUnloadedAndReplaced() {
    Path host = hostJar();
    Path motd =
        jar(
            "motd",
            "class Motd { @ExportSymbol(\"motd\") static final String MOTD = \"from a plugin\"; }");
    Path first = project("backup-1").dependsOn(host).add("b.Backup", BACKUP_AS_METHODS).jar();
    Path second = project("backup-2").dependsOn(host).add("b.Backup", BACKUP_AS_CLASS).jar();

    Result result = Jvm.run(List.of(host, motd), "host.Host", first.toString(), second.toString());

    assertThat(result.succeeded().lines())
        .containsExactly(
            "from a plugin",
            "scheduled nightly backup",
            "backup 1: full copy",
            "backup 1: unloaded",
            "scheduled hourly backup",
            "backup 2: changes only",
            "backup 2: unloaded");
    assertThat(result.err()).isEmpty();
  }

  @Test
  void withoutThePluginTheWeakDefaultStands() {
    assertThat(Jvm.run(List.of(hostJar()), "host.Host").lines())
        .containsExactly("no message of the day");
  }

  @Test
  @SuppressWarnings({"rawtypes", "unchecked"}) // A class literal has no type arguments.
  void aCodecIsChosenByTheTypesThatAClientAccepts() {
    Path plugin =
        jar(
            "codecs",
            """
            @Section(value = "codecs", type = java.util.function.UnaryOperator.class)
            @interface Codec {}
            class Codecs {
              @Codec @Match({"text/plain", "*/*"})
              static Object text(Object value) { return "status: " + value; }
              @Codec @Match("application/x-www-form-urlencoded")
              static Object form(Object value) { return "status=" + value; }
            }
            """);
    try (Kernel kernel = over(plugin).build()) {
      var codecs = kernel.section("codecs", UnaryOperator.class);
      SectionEntry<UnaryOperator> any = codecs.match("*/*").orElseThrow();
      SectionEntry<UnaryOperator> form =
          codecs.match("image/png", "application/x-www-form-urlencoded").orElseThrow();

      assertThat(any.keys()).startsWith("text/plain");
      assertThat(any.get().apply("up")).isEqualTo("status: up");
      assertThat(form.keys()).startsWith("application/x-www-form-urlencoded");
      assertThat(form.get().apply("up")).isEqualTo("status=up");
      assertThat(codecs.match("image/png")).isEmpty();
    }
  }

  private Path hostJar() {
    return project("host").add("host.Host", HOST).jar();
  }
}
