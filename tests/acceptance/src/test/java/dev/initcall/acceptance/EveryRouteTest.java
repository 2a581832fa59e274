package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.Kernel;
import dev.initcall.SectionEntry;
import dev.initcall.SectionTable;
import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Project;
import java.lang.annotation.Annotation;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A plugin that uses every kind of row behaves the same, however its rows reach the kernel. */
class EveryRouteTest extends Workbench {
  private static final String INDEX = "-Ainitcall.index=api.Entity";

  private static final String PLUGIN =
      """
      @Driver(level = 3) abstract class Bus { void init() { say(getClass().getSimpleName()); } }
      class Usb extends Bus {}
      @InitCall(level = 3, priority = 1, before = "p.Usb") class Power implements AutoCloseable {
        Power() { say("Power"); }
        public void close() {}
      }
      @InitCall(level = 3, priority = -1) @ExportSymbol class Db { public String toString() { return "db"; } }
      @Cmd(value = "users", help = "lists users") class Users implements java.util.function.Supplier<String> {
        final Db db;
        Users(@Symbol Db db) { this.db = db; }
        public String get() { return "users of " + db; }
      }
      class Z {
        @Cmd(value = "count", priority = -1) static String count(@Symbol Db db, Kernel kernel) { return "count of " + db; }
        @Cmd("s3") @IfConfig("CONFIG_STORE=s3") static String s3() { return "in s3"; }
        @Cmd("h2") @IfClass("absent.Driver") static String h2() { return ""; }
      }
      @Entity(table = "things") interface Thing {}""";

  private Path api;

  @BeforeEach
  void buildApi() {
    api =
        project("api")
            .options(INDEX)
            .add("p.host.Host", "class Host {}")
            .add("api.Entity", "public @interface Entity { String table(); }")
            .add(
                "api.Driver",
                "@java.lang.annotation.Inherited public @interface Driver { @AliasFor(annotation = InitCall.class) int level(); }")
            .add(
                "api.Cmd",
                """
            @Section(type = java.util.function.Supplier.class) public @interface Cmd {
              @AliasFor(annotation = Match.class) String[] value();
              @AliasFor(annotation = Section.class) int priority() default 0;
              String help() default "none";
            }""")
            .jar();
  }

  @ParameterizedTest
  @EnumSource
  void afterAPartialRebuild(Compiler compiler) throws ClassNotFoundException {
    Project plugin = plugin().compiler(compiler).options(INDEX);
    plugin.compile().succeeded();
    plugin.add("p.Added", "class Added {}").compile("p.Added").succeeded();

    assertBehaves(over(api, plugin.pack()), null);
  }

  @Test
  void byScan() throws ClassNotFoundException {
    assertBehaves(over(api, plugin().withoutProcessor().jar()).scan("p"), null);
  }

  @Test
  void inAModule() throws ClassNotFoundException {
    assertBehaves(over(api), plugin().options(INDEX).jar());
  }

  @Test
  void inAScannedModule() throws ClassNotFoundException {
    assertBehaves(over(api).scan("p"), plugin().withoutProcessor().jar());
  }

  private Project plugin() {
    return source("p", "p", "import api.*;" + PLUGIN).dependsOn(api);
  }

  private void assertBehaves(Kernel.Builder builder, Path module) throws ClassNotFoundException {
    try (Kernel kernel = builder.set("CONFIG_STORE", "s3").strict().build()) {
      kernel.boot();
      if (module != null) {
        kernel.modules().load(module);
      }
      SectionTable<?> commands = kernel.section(Supplier.class);
      SectionEntry<?> entity = kernel.section("api.Entity", Class.class).entries().get(0);
      ClassLoader loader = entity.declaringClass().getClassLoader();
      Class<? extends Annotation> macro = loader.loadClass("api.Cmd").asSubclass(Annotation.class);

      assertThat(said).containsExactly("Power", "Usb");
      assertThat(commands.entries())
          .map(
              each -> ((Supplier<?>) each.get()).get() + " " + each.annotation(macro).orElseThrow())
          .containsExactly(
              "count of db @api.Cmd(help=\"none\", priority=-1, value={\"count\"})",
              "users of db @api.Cmd(help=\"lists users\", priority=0, value={\"users\"})",
              "in s3 @api.Cmd(help=\"none\", priority=0, value={\"s3\"})");
      assertThat(commands.omitted()).containsOnlyKeys("p.Z.h2");
      assertThat((Object) entity.get()).hasToString("interface p.Thing");
      assertThat(
              entity
                  .annotation(loader.loadClass("api.Entity").asSubclass(Annotation.class))
                  .orElseThrow())
          .hasToString("@api.Entity(table=\"things\")");
      assertThat(logged).isEmpty();
    }
  }
}
