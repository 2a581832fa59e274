package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.InitResult;
import dev.initcall.Kernel;
import dev.initcall.LinkException;
import dev.initcall.PlannedCall;
import dev.initcall.SectionEntry;
import dev.initcall.SectionTable;
import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Typed sections whose entries take symbols, as an application reads them. */
class ExtensionPointTest extends Workbench {
  private static final String DB =
      """
      class Db { @InitCall(level = 3) @ExportSymbol static StringBuilder open() { say("db"); return new StringBuilder("db"); } }
      """;

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void classesAndMethodsTakeSymbolsAndTheirMacrosAreReadWithoutThem(Compiler compiler) {
    Path jar =
        source(
                "p",
                "p",
                DB
                    + """
                    @Section(type = java.util.function.Supplier.class) @interface Cmd {
                      @AliasFor(annotation = Match.class) String[] value();
                      @AliasFor(annotation = Section.class) int priority() default 0; }
                    @Cmd("users") class Users implements java.util.function.Supplier<String> {
                      static { say("loaded"); }
                      final String text; Users(@Symbol StringBuilder db, Kernel kernel) { text = "users of " + db; }
                      public String get() { return text; } }
                    class Z { @Cmd(value = "count", priority = -1) static String count(@Symbol StringBuilder db) { return "count of " + db; } }""")
            .compiler(compiler)
            .jar();
    Kernel kernel = over(jar).build();
    SectionTable<?> table = kernel.section(Supplier.class);
    SectionEntry<?> users = table.match("users").orElseThrow();

    assertThat(table.entries()).map(SectionEntry::priority).containsExactly(-1, 0);
    assertThat(users.declaringClass().getName()).isEqualTo("p.Users");
    assertThat(users.module()).isEmpty();
    assertThatThrownBy(users::get)
        .isInstanceOf(LinkException.class)
        .hasMessageContainingAll("p.Users", "p.Db.open", "[InitCallImportNotStarted]");
    assertThat(said).isEmpty();

    kernel.boot();

    assertThat(table.stream().map(each -> (Object) ((Supplier<?>) each).get()))
        .containsExactly("count of db", "users of db");
    assertThat((Object) users.create()).isNotSameAs(users.get()).isNotSameAs(users.create());
    assertThatThrownBy(table.entries().get(0)::create)
        .hasMessageContaining("[InitCallNotConstructible]");
    assertThat(kernel.symbol(StringBuilder.class).map(String::valueOf)).contains("db");
    assertThat((Object) kernel.section(Supplier.class)).isSameAs(kernel.section(Supplier.class));
    assertThat(kernel.section(Runnable.class)).isEmpty();
  }

  @Test
  void anInitcallWaitsForWhatTheExportThatItImportsNeeds() {
    Path jar =
        jar(
            "p",
            """
            @InitCall class A { A(@Symbol Repository repository) { say("a"); } }
            @ExportSymbol class Repository { Repository(@Symbol Pool pool) { say("repository"); } }
            @ExportSymbol class Pool { Pool(@Symbol StringBuilder db) { say("pool"); } }
            class Z { @InitCall @ExportSymbol static StringBuilder db() { say("db"); return new StringBuilder(); } }""");

    over(jar).strict().build().boot();

    assertThat(said).containsExactly("db", "pool", "repository", "a");
  }

  @Test
  void whatAFailedImportOrAConditionLeavesOutIsListedWithItsReason() {
    Kernel kernel =
        over(jar(
                "p",
                """
                class Db { @InitCall @ExportSymbol static StringBuilder open() { throw new Error("no disk"); } }
                @ExportSymbol class Repository { Repository(@Symbol StringBuilder db) {} }
                @Section("s") class Direct { Direct(@Symbol StringBuilder db) {} }
                @Section("s") class Indirect { Indirect(@Symbol Repository repository) {} }
                @Section("s") @IfClass("absent.Driver") class Off {}
                @Section("s") @IfClass("java.util.Map.Entry") @IfClass("!absent.Driver") @IfConfig("CONFIG_STORE=s3") class On {}
                @Section("s") class Weak { Weak(@Symbol Optional<Repository> repository) { say(repository); } }
                @InitCall class User { User(@Symbol Repository repository) {} }"""))
            .set("CONFIG_STORE", "s3")
            .keepGoing()
            .build();

    assertThat(outcomes(kernel.boot())).containsExactly("p.Db.open FAILED", "p.User SKIPPED");

    SectionTable<Object> table = kernel.section("s", Object.class);
    assertThat(table).hasToString("[p.On, p.Weak]").hasSize(2);
    assertThat(said).containsExactly("Optional.empty");
    assertThat(table.omitted().keySet()).containsExactly("p.Direct", "p.Indirect", "p.Off");
    assertThat(table.omitted().get("p.Indirect")).contains("p.Repository", "p.Db.open", "no disk");
    assertThat(table.omitted().get("p.Off")).isEqualTo("the class absent.Driver is absent");
    assertThat(kernel.symbol("p.Repository", Object.class)).isEmpty();
  }

  @Test
  void anEntrysImportsAreCheckedBeforeAnythingRuns() {
    Path one =
        jar(
            "a",
            "@ExportSymbol(\"a\") class A { A(@Symbol(\"b\") Object b) {} } @InitCall class I { void init() { say(1); } }");
    Path two =
        jar(
            "b",
            "@ExportSymbol(\"b\") class B { B(@Symbol(\"a\") Object a) {} } @Section(\"s\") class S { S(@Symbol Thread t) {} }");
    Kernel kernel = over(one, two).build();

    assertThatThrownBy(kernel::boot)
        .hasMessageContainingAll(
            "dependency cycle",
            "a.A waits for b.B",
            "unknown symbol \"java.lang.Thread\", imported by b.S");
    assertThatThrownBy(() -> kernel.symbol("a", Object.class))
        .hasMessageContaining("dependency cycle");
    assertThatThrownBy(() -> kernel.section("s", Object.class).get(0))
        .hasMessageContaining("unknown symbol");
    assertThat(said).isEmpty();
  }

  @Test
  void theOrderIsLinkOrderThenPriorityThenNameAndBeforeMirrorsAfter() {
    Path jar =
        jar(
            "p",
            """
            @InitCall class A { void init() {} }
            @InitCall(priority = -1) class B { void init() {} }
            @InitCall(priority = 9) class C { void init() {} }
            @InitCall(priority = 5, before = {"p.A", "p.Absent"}) class D { void init() {} }""");
    Path late = jar("q", "@InitCall(level = 7, before = \"p.A\") class Late { void init() {} }");

    assertThat(outcomes(over(jar).linkOrder("p.C").build().boot()))
        .containsExactly("p.C OK", "p.B OK", "p.D OK", "p.A OK");
    assertThatThrownBy(over(jar, late).build()::boot)
        .hasMessageContainingAll("[InitCallBeforeWhatHasRun]", "q.Late", "p.A");
  }

  @Test
  void aPlanRunsNothingAndASubstituteSkipsTheInitcallThatItReplaces() {
    Kernel kernel =
        over(jar(
                "p",
                DB
                    + """
                    @InitCall class A { A(@Symbol StringBuilder db) { say(db); } }
                    @InitCall class Listed { void init() {} }
                    @InitCall(needs = Listed.class) class Needy { void init() {} }"""))
            .substitute(StringBuilder.class, new StringBuilder("fake"))
            .commandLine("initcall_blacklist=p.Listed")
            .build();

    List<PlannedCall> plan = kernel.plan();

    assertThat(said).isEmpty();
    assertThat(plan)
        .map(String::valueOf)
        .containsExactly(
            "p.Db.open [3] skipped: its symbol \"java.lang.StringBuilder\" is substituted",
            "p.A [6]",
            "p.Listed [6] skipped: it is named in initcall_blacklist",
            "p.Needy [6] skipped: it needs p.Listed, which did not end OK");
    assertThat(kernel.boot().results())
        .map(InitResult::skipReason)
        .isEqualTo(plan.stream().map(PlannedCall::skipReason).toList());
    assertThat(said).containsExactly("fake");
  }

  @Test
  void ordinaryProvidersJoinLazilyInOrderAndCountOnce() throws IOException {
    Project project =
        source(
                "p",
                "p",
                "@Section(type = Runnable.class, service = true) public class Api implements Runnable { public void run() {} }")
            .add(
                "p.Z",
                "public class Z { public static class In implements Runnable { static { dev.initcall.acceptance.Events.say(\"loaded\"); } public void run() {} } }");
    Path jar = project.jar();
    Path other = Files.createDirectories(folder.resolve("other/META-INF/services"));
    Files.writeString(
        other.resolve("java.lang.Runnable"),
        "\uFEFFp.Z$In # nested\r\n\r\np.Api\r\np.Gone\r\nq.Excluded");

    SectionTable<Runnable> table =
        over(jar, folder.resolve("other"))
            .services(Runnable.class)
            .exclude("q")
            .linkOrder("p.Z")
            .build()
            .section(Runnable.class);

    assertThat(table).hasToString("[p.Z.In, p.Api, p.Gone]");
    assertThat(said).isEmpty();
    assertThat(table.get(0).getClass().getName()).isEqualTo("p.Z$In");
    assertThat(
            over(jar, folder.resolve("other"))
                .services(Runnable.class)
                .exclude("q")
                .build()
                .check())
        .singleElement()
        .asString()
        .contains("[InitCallBadProvider] p.Gone", "cannot be loaded");
    assertThatThrownBy(() -> table.get(2))
        .hasMessageContainingAll("p.Gone", "ClassNotFoundException");
  }

  @Test
  void aProviderThatIsAnInitcallHasOneInstanceAndNoKindOfEntryOutlivesItsFailedInitcall()
      throws IOException {
    Project project =
        source(
            "p",
            "p",
            """
            @InitCall public class Api implements Runnable { boolean up; void init() { up = true; } public void run() { say(up); } }
            @InitCall @Section(value = "classes", type = Class.class) class Listed { int init() { return -1; } }
            class M { @InitCall @Section(value = "calls", type = java.util.function.IntSupplier.class) static int fails() { return -1; } }""");
    project.compile().succeeded();
    Files.writeString(project.classes().resolve("META-INF/services/java.lang.Runnable"), "p.Api");
    Kernel kernel = over(project.pack()).services(Runnable.class).build();

    kernel.boot();
    kernel.section(Runnable.class).forEach(Runnable::run);

    assertThat(said).containsExactly("true");
    assertThat(kernel.section("classes", Class.class).omitted()).containsOnlyKeys("p.Listed");
    assertThat(kernel.section("calls", Object.class).omitted()).containsOnlyKeys("p.M.fails");
  }

  @Test
  void aDeepWebOfImportsIsWalkedOnce() {
    StringBuilder web = new StringBuilder("@ExportSymbol class S0 {} @ExportSymbol class S1 {}");
    for (int i = 2; i <= 80; i++) {
      web.append(
          "@ExportSymbol class S%d { S%1$d(@Symbol S%d a, @Symbol S%d b) {} }"
              .formatted(i, i - 1, i - 2));
    }

    assertThat(over(jar("p", web.toString())).build().symbol("p.S80", Object.class)).isPresent();
  }

  @Test
  void aSubstituteThatNothingExportsOrImportsIsReported() {
    over(jar("p", DB)).substitute(String.class, "").build().boot();

    assertThat(logged).singleElement().asString().contains("substitute names java.lang.String");
  }

  @Test
  void aLookUpKeepsNoTypeFromOutsideTheKernel() throws Exception {
    Kernel kernel = over(jar("p", DB)).build();
    readWithForeignType(kernel);

    assertWatchedAreUnreachable();
    assertThat(kernel.plan()).hasSize(1);
  }

  private void readWithForeignType(Kernel kernel) throws Exception {
    try (URLClassLoader other = Project.loaderOf(jar("q", "public interface Api {}"))) {
      kernel.section(other.loadClass("q.Api"));
      Events.watch(other);
    }
  }

  @Test
  void providersInNamedModulesJoinToo() {
    Kernel kernel = over().services(java.util.spi.ToolProvider.class).build();

    assertThat(
            kernel.section(java.util.spi.ToolProvider.class).stream()
                .map(java.util.spi.ToolProvider::name))
        .contains("jar", "javac");
  }
}
