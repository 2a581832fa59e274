package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootReport;
import dev.initcall.Device;
import dev.initcall.Kernel;
import dev.initcall.LinkException;
import dev.initcall.SectionTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the values of entries are made and handed out. */
class ValueTest extends Workbench {
  private static final String HOLDER =
      "class Holder { static Kernel kernel; @InitCall static void keep(Kernel given) { kernel = given; } }";

  @Test
  void anEntryWhoseInitcallDidNotEndOkIsNotHandedOutEvenByAnEarlierTable() {
    Kernel kernel =
        over(jar(
                "p",
                """
                @InitCall @Section("s") class Declined { int init() { return Errno.ENODEV; } }
                @InitCall @Section("s") @ExportSymbol("f") class Failed { int init() { return -1; } }
                @InitCall @Section("s") class Good { void init() {} }
                @InitCall(needs = Failed.class) @Section("s") class Skipped { void init() {} }"""))
            .build();
    SectionTable<Object> early = kernel.section("s", Object.class);

    kernel.boot();

    assertThat(kernel.section("s", Object.class)).hasToString("[p.Good]");
    assertThat(kernel.symbol("f", Object.class)).isEmpty();
    assertThatThrownBy(() -> early.get(1))
        .isInstanceOf(LinkException.class)
        .hasMessageContainingAll("p.Failed", "its initcall failed: returned -1");
  }

  @Test
  void aConstructorIsTriedAgainAndAFailedInitialiserKeepsItsCause() {
    SectionTable<Object> table =
        over(jar(
                "p",
                """
                @Section("s") class A { static int tries; A() { if (tries++ == 0) throw new IllegalStateException("busy"); } }
                @Section("s") class B { static int x = Integer.parseInt("zero"); }"""))
            .build()
            .section("s", Object.class);

    assertThatThrownBy(() -> table.get(0)).hasRootCauseMessage("busy");
    assertThat(table.get(0)).isSameAs(table.get(0));
    for (int i = 0; i < 3; i++) {
      assertThatThrownBy(() -> table.get(1)).hasRootCauseInstanceOf(NumberFormatException.class);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Section(\"s%d\") class C%1$d { C%1$d() throws Exception { Meeting.meet(); Holder.kernel.section(\"s%d\", Object.class).get(0); } }",
        "@ExportSymbol(\"s%d\") class C%1$d { C%1$d() throws Exception { Meeting.meet(); Holder.kernel.symbol(\"s%d\", Object.class); } }",
        "class C%d { @Section(\"s%1$d\") static final Object V = Meeting.meet() + \"\" + Holder.kernel.section(\"s%d\", Object.class).get(0); }"
      })
  void aCycleOfLookUpsOnThreeThreadsIsAnErrorWithItsNames(String entry) throws Exception {
    String meeting =
        """
        class Meeting { static final java.util.concurrent.CountDownLatch ALL = new java.util.concurrent.CountDownLatch(3);
          static int meet() { ALL.countDown(); try { ALL.await(); } catch (Exception e) { throw new Error(e); } return 0; } }""";
    Kernel kernel =
        over(jar(
                "p",
                HOLDER
                    + meeting
                    + entry.formatted(0, 1)
                    + entry.formatted(1, 2)
                    + entry.formatted(2, 0)))
            .build();
    kernel.boot();
    ExecutorService threads = Executors.newFixedThreadPool(3);

    List<Future<?>> asked = new ArrayList<>();
    for (String name : List.of("s0", "s1", "s2")) {
      asked.add(
          threads.submit(
              () ->
                  kernel
                      .symbol(name, Object.class)
                      .orElseGet(() -> kernel.section(name, Object.class).get(0))));
    }

    List<String> messages = new ArrayList<>();
    for (Future<?> each : asked) {
      assertThatThrownBy(() -> each.get(60, TimeUnit.SECONDS))
          .cause()
          .isInstanceOf(LinkException.class)
          .satisfies(e -> messages.add(e.getMessage()));
    }
    assertThat(messages)
        .anySatisfy(
            text -> assertThat(text).contains("[InitCallLookUpCycle]", "p.C0", "p.C1", "p.C2"));
    threads.shutdown();
  }

  @Test
  void threadsThatAskAtOnceShareOneInstance() {
    SectionTable<Object> table =
        over(jar(
                "p",
                "@Section(\"s\") class A { A() throws Exception { say(\"new\"); Thread.sleep(50); } }"))
            .build()
            .section("s", Object.class);

    assertThat(IntStream.range(0, 8).parallel().mapToObj(i -> table.get(0)).distinct()).hasSize(1);
    assertThat(said).containsExactly("new");
  }

  @Test
  void constructorsInitialisersAndProbesGetTheEntrysContextLoader() {
    String check =
        "say(Thread.currentThread().getContextClassLoader() == A.class.getClassLoader());";
    Kernel kernel =
        over(jar(
                "p",
                """
                @Section("s") @Match("a") class A implements Runnable { A() { %s } public void run() { %1$s } }
                class B { @ExportSymbol("b") static final Object B = new Object(); static { %1$s } }"""
                    .formatted(check)))
            .build();
    ClassLoader before = Thread.currentThread().getContextClassLoader();

    kernel.section("s", Runnable.class).get(0);
    kernel.symbol("b", Object.class);
    kernel
        .section("s", Runnable.class)
        .probe(
            List.of(Device.of("device", "a")),
            (driver, device) -> {
              driver.run();
              return 0;
            });

    assertThat(said).containsExactly("true", "true", "true");
    assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
  }

  @Test
  void excludeTakesAnEntrysNameAndANameThatMatchesNothingIsReported() {
    Path jar =
        jar("p", "class A { @InitCall static void disk() {} @InitCall static void floppy() {} }");

    BootReport report = over(jar).include("p", "q").exclude("p.A.floppy", "p.a").build().boot();

    assertThat(outcomes(report)).containsExactly("p.A.disk OK");
    assertThat(logged)
        .satisfiesExactly(
            line -> assertThat(line).contains("[InitCallUnmatchedName] include names q"),
            line ->
                assertThat(line).contains("[InitCallMisspeltName] exclude names p.a", "write p.A"));
  }

  @Test
  void aLinkOrderThatNamesAMethodIsToldToNameItsClass() {
    over(jar("p", "class A { @InitCall static void disk() {} }"))
        .linkOrder("p.A.disk")
        .build()
        .boot();

    assertThat(logged).singleElement().asString().contains("[InitCallMemberInOrder]", "write p.A,");
  }
}
