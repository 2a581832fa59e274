package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.initcall.BootException;
import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.LinkException;
import dev.initcall.Problem;
import dev.initcall.SectionEntry;
import dev.initcall.SectionTable;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Result;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What stops a start when no option is set, and what its messages show. */
class SafeStartTest extends Workbench {
  private static final String CRASHING =
      """
      @InitCall(level = 1) class Db implements AutoCloseable { public void close() { say("closed"); } }
      class Soft { @InitCall(level = 2) static int probe() { return Errno.EIO; } }
      class Auth { @InitCall(level = 4) static void keys() throws Exception { throw new java.io.IOException("no key file"); } }
      class Web { @InitCall(level = 7) static void start() { say("web"); } }""";

  private static final String PARAMETERS =
      """
      class P {
        @BootParam("data") static void data(String folder) { say("data " + folder); }
        @BootParam("quiet") static void quiet(boolean on) { say("quiet " + on); }
        @BootParam("port") static int port(int number) { return number == 1 ? Errno.EINVAL : 0; }
        @BootParam("host") static void host(String text) { Integer.parseInt(text.split(":")[1]); }
        @BootParam("password") static void password(String text) { throw new IllegalArgumentException("too short"); }
        @BootParam("off") @IfConfig("CONFIG_OFF") static void off(String text) {}
        @InitCall static void start() { say("started"); }
      }""";

  @Test
  void aCallThatThrowsStopsTheBootAndAnErrorCodeDoesNot() {
    assertThatThrownBy(over(jar("p", CRASHING)).build()::boot)
        .isInstanceOf(BootException.class)
        .hasMessageContainingAll(
            "p.Auth.keys", "p.jar", "no key file", "initcall.exclude=p.Auth.keys", "keepGoing");
    assertThat(said).containsExactly("closed");
    assertThat(logged).singleElement().asString().contains("p.Soft.probe");
  }

  @Test
  void keepGoingLogsACrashUnlessTheKernelIsStrict() {
    Path jar = jar("p", CRASHING);
    assertThat(over(jar).keepGoing().build().boot().ok()).isFalse();
    assertThat(said).containsExactly("web");
    assertThat(logged).anyMatch(line -> line.contains("no key file"));
    assertThatThrownBy(over(jar).keepGoing().strict().build()::boot)
        .hasMessageContaining("p.Soft.probe")
        .hasMessageNotContaining("keepGoing");
  }

  @Test
  void theProcessEndsWithOneMessageAndAFailureStatus() {
    String main = "class Main { public static void main(String[] a) { Registry.runAll(a); } }";
    Result result =
        Jvm.run(
            List.of(jar("p", CRASHING + main), Product.holderOf(Events.class.getName())), "p.Main");
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.err()).containsOnlyOnce("initcall p.Auth.keys failed");
  }

  @Test
  void throwIfFailedShutsTheKernelDownFirst() {
    BootReport report = over(jar("p", CRASHING)).exclude("p.Auth").build().boot();
    assertThatThrownBy(report::throwIfFailed).isInstanceOf(BootException.class);
    assertThat(said).containsExactly("web", "closed");
  }

  @Test
  void eachKindOfBadParameterStopsTheBootBeforeAnyInitcall() {
    Path jar = jar("p", PARAMETERS);
    for (String word : List.of("port=808o", "port=1", "password=x", "initcall_debug=maybe")) {
      assertThatThrownBy(() -> over(jar).build().boot(word))
          .isInstanceOf(BootException.class)
          .hasMessageContaining(word.substring(0, word.indexOf('=')));
    }
    assertThat(said).isEmpty();
    assertThat(outcomes(over(jar).keepGoing().build().boot("port=808o")))
        .containsExactly("port FAILED", "p.P.start OK");
  }

  @Test
  void aBareArgumentIsOnlyASwitchAndNeverTheValueOfAnOption() {
    Path jar = jar("p", PARAMETERS);
    assertThat(over(jar).build().boot("data", "--mode", "quiet", "-v", "data=x").unknownArguments())
        .containsExactly("data", "--mode", "quiet", "-v");
    over(jar).commandLine("data").build().boot("--mode=a", "quiet");
    assertThat(said).containsExactly("data x", "started", "data ", "quiet true", "started");
  }

  @Test
  void argumentsThatComeAfterTheBootAreRefused() {
    Kernel kernel = over(jar("p", PARAMETERS)).build();
    BootReport report = kernel.boot("data=x", "quiet");
    assertThat(List.of(kernel.boot(), kernel.boot("quiet", "data=x"))).containsOnly(report);
    assertThatThrownBy(() -> kernel.boot("data=hunter2"))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("[InitCallLateArguments]")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aBlacklistedCallAndAMisspeltParameterAreLogged() {
    over(jar("p", PARAMETERS))
        .commandLine("dtaa=hunter2 off=1 -x initcall_blacklist=p.P")
        .build()
        .boot("file=1");
    assertThat(logged)
        .satisfiesExactly(
            line -> assertThat(line).contains("dtaa", "\"data\"").doesNotContain("hunter2"),
            line -> assertThat(line).contains("p.P.start", "initcall_blacklist"));
  }

  @Test
  void aHandlersFailureShowsNoPartOfItsValue() {
    Path jar = jar("p", PARAMETERS);
    BootReport report =
        over(jar).keepGoing().build().boot("host=db:hunter2", "password=hunter2", "port=hunter2");
    assertThat(report + logged.toString())
        .contains("too short", "NumberFormatException")
        .doesNotContain("hunter");
    assertThat(traceOf(catchThrowable(report::throwIfFailed)))
        .contains("p.P.host(")
        .doesNotContain("hunter");
  }

  @Test
  void aValueThatAnEntryPutsIntoAnExceptionIsReplacedByItsName() {
    Path jar =
        jar(
            "p",
            """
            class A {
              static String key;
              @BootParam("key") static void key(String text) { key = text; }
              @InitCall static void start(Kernel kernel) { throw new RuntimeException(new Exception(kernel.config().get("CONFIG_URL").get() + " refused " + key)); }
            }""");
    Kernel kernel = over(jar).set("CONFIG_URL", "db://root:hunter2@host").build();
    assertThat(traceOf(catchThrowable(() -> kernel.boot("key=hunter3"))))
        .contains("<the value of CONFIG_URL> refused <the value of key>")
        .doesNotContain("hunter");
  }

  @Test
  void aValueIsHiddenInsideALongerWordUnlessItIsShort() {
    Path jar =
        jar(
            "p",
            "class A { @InitCall static void start() { throw new RuntimeException(\"mysql -pswordfish7 has no profile file\"); } }");
    Kernel kernel = over(jar).set("CONFIG_PW", "swordfish").set("CONFIG_STORE", "file").build();
    assertThat(traceOf(catchThrowable(kernel::boot)))
        .contains("mysql -p<the value of CONFIG_PW>7 has no profile <the value of CONFIG_STORE>")
        .doesNotContain("swordfish");
  }

  @Test
  void aValueIsHiddenIfItHoldsAnotherOrComesFromAStaticInitialiser() {
    String url = "jdbc:postgresql://db?password=hunter2";
    Path jar =
        jar(
            "p",
            """
            class Bad { static { if (true) throw new IllegalStateException("%s"); } static void use() {} }
            class A { @InitCall static void first() { Bad.use(); } @InitCall static void again() { Bad.use(); } }"""
                .formatted(url));
    Kernel.Builder builder = over(jar).keepGoing().set("CONFIG_URL", url);
    for (String part : List.of("jdbc", "postgresql", "password")) {
      builder.set("CONFIG_" + part, part);
    }
    BootReport report = builder.build().boot();
    assertThat(report.results())
        .map(result -> traceOf(result.error().orElseThrow()))
        .hasSize(2)
        .allSatisfy(trace -> assertThat(trace).doesNotContain("hunter2"));
    assertThat(logged).hasSize(2).noneMatch(line -> line.contains("hunter2"));
  }

  @Test
  void aValueThatNoConditionOfAModuleAcceptsGetsAWarning() {
    Kernel kernel =
        over(jar("p", "@InitCall @IfConfig(\"CONFIG_STORE=h2\") class A { void init() {} }"))
            .set("CONFIG_STORE", "h2")
            .set("CONFIG_AUDIT", "sylsog")
            .build();
    kernel.boot();
    kernel
        .modules()
        .load(
            jar(
                "m",
                """
        @InitCall @IfConfig("CONFIG_AUDIT=syslog") class Audit { void init() {} }
        @InitCall @IfConfig("CONFIG_STORE=redis") class Redis { void init() {} }"""));
    kernel.close();
    assertThat(logged).singleElement().asString().contains("CONFIG_AUDIT", "syslog");
  }

  @Test
  void aWordThatNothingTakesIsShownOnlyIfItIsAName() {
    Path jar = jar("p", "class A { @BootParam(\"password\") static void take(String text) {} }");
    Kernel kernel =
        over(jar)
            .commandLine("pasword=x password= swordfish passwrod --password=y --verbose")
            .build();
    kernel.boot();
    assertThat(logged)
        .satisfiesExactly(
            first -> assertThat(first).contains("parameter pasword,", "\"password\""),
            second -> assertThat(second).contains("as word 3").doesNotContain("swordfish"),
            third -> assertThat(third).contains("parameter passwrod,", "\"password\""),
            fourth -> assertThat(fourth).contains("parameter --password,"));
    assertThat(kernel.check()).map(Problem::message).containsAll(logged);
  }

  @Test
  void anEntryThatIsAnInitcallIsHandedOutOnlyToItsOwnCodeBeforeItHasEnded() {
    Path jar =
        jar(
            "p",
            """
            @InitCall @Section("filters") class Filter {
              void init(Kernel kernel) throws Exception {
                Runnable ask = () -> say(kernel.section("filters", Object.class).get(0) == this);
                ask.run();
                Thread helper = new Thread(ask); helper.start(); helper.join();
              }
            }""");
    Kernel kernel = over(jar).build();
    SectionTable<Object> filters = kernel.section("filters", Object.class);
    assertThatThrownBy(() -> filters.get(0))
        .isInstanceOf(LinkException.class)
        .hasMessageContainingAll("[InitCallNotStarted]", "p.Filter");
    kernel.boot();
    assertThat(said).containsExactly("true", "true");
    assertThat(filters.get(0).getClass().getName()).isEqualTo("p.Filter");
  }

  @Test
  void omittedNamesWhatIncludeAndExcludeLeftOut() {
    Path jar =
        jar(
            "p",
            "@Section(\"s\") class A {} @Section(\"s\") class B {} @Section(\"s\") class C {}");
    SectionTable<Object> table =
        over(jar).include("p.B", "p.C").exclude("p.C").build().section("s", Object.class);
    assertThat(table.entries()).map(SectionEntry::name).containsExactly("p.B");
    assertThat(table.omitted())
        .containsExactly(
            Map.entry("p.A", "include does not name it"), Map.entry("p.C", "exclude names it"));
  }

  private static String traceOf(Throwable error) {
    StringWriter text = new StringWriter();
    error.printStackTrace(new PrintWriter(text));
    return text.toString();
  }
}
