package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootReport;
import dev.initcall.InitResult;
import dev.initcall.Kernel;
import dev.initcall.LinkException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class OrderTest extends Workbench {
  @Test
  void levelsRunInOrderAcrossJarsInAnyClassPathOrder() {
    List<String> levels =
        List.of("early 0 0s 1 1s 2 2s 3 3s 4 4s 5 5s rootfs 6 6s 7 7s 8 8s 10".split(" ", -1));
    List<Path> jars = new ArrayList<>();
    for (int jar = 0; jar < 3; jar++) {
      StringBuilder calls = new StringBuilder();
      for (int i = levels.size() - 1 - jar; i >= 0; i -= 3) {
        String name = levels.get(i);
        String level =
            name.matches("\\d+s?")
                ? name.replace("s", ", sync = true")
                : "InitLevel." + name.toUpperCase(Locale.ROOT);
        calls.append(
            "@InitCall(level = %s) static void m%s() { say(\"%s\"); }"
                .formatted(level, name, name));
      }
      jars.add(jar("p" + jar, "class Calls {" + calls + "}"));
    }

    for (int order = 0; order < 6; order++) {
      Collections.swap(jars, order % 2, order % 2 + 1);
      said.clear();
      BootReport report = over(jars.toArray(new Path[0])).build().boot();

      assertThat(said).isEqualTo(levels);
      assertThat(report.results()).map(InitResult::levelName).isEqualTo(levels);
    }
  }

  @Test
  void theLongestNameInTheLinkOrderRanksAnEntry() {
    Path a = jar("a", "@InitCall class X { void init() {} } @InitCall class Y { void init() {} }");
    Path ab = jar("ab", "@InitCall class X { void init() {} }");
    Path sub = jar("a.sub", "@InitCall class X { void init() {} }");

    BootReport report = over(a, ab, sub).linkOrder("a.Y", "gone", "a", "A.Sub").build().boot();

    assertThat(outcomes(report)).containsExactly("a.Y OK", "a.X OK", "a.sub.X OK", "ab.X OK");
    assertThat(logged).singleElement().asString().contains("A.Sub", "so write a.sub");
  }

  @Test
  void afterOnlyOrdersAndNeedsAlsoSkips() {
    Path absent = jar("gone", "@InitCall public class Api { public void init() {} }");
    Path jar =
        jar(
            "p",
            """
            @InitCall(after = {"p.Z$In", "no.Such"}) class A { void init() {} }
            @InitCall(needs = Z.class) class B { void init() {} }
            @InitCall(needs = B.class) class C { void init() {} }
            @InitCall(needs = gone.Api.class) class D { void init() {} }
            @InitCall(needs = Y.class) class E { void init() {} }
            class Y {
              @InitCall(level = 1) static void early() {}
              @InitCall(level = 7) static int late() { return -1; }
            }
            @InitCall class Z {
              int init() { return Errno.ENODEV; }
              @InitCall static class In { int init() { return Errno.ENODEV; } }
            }""",
            absent);

    BootReport report = over(jar).build().boot();

    assertThat(outcomes(report))
        .containsExactly(
            "p.Y.early OK",
            "p.D SKIPPED",
            "p.E OK",
            "p.Z DECLINED",
            "p.B SKIPPED",
            "p.C SKIPPED",
            "p.Z.In DECLINED",
            "p.A OK",
            "p.Y.late FAILED");
    assertThat(report.results().get(1).skipReason()).contains("it needs gone.Api, which is absent");
    assertThat(logged)
        .contains("[InitCallSkipped] initcall p.B is skipped: it needs p.Z, which did not end OK");
  }

  @Test
  void allLinkProblemsComeAtOnceBeforeAnythingRuns() {
    Path one =
        jar(
            "p",
            """
            @InitCall(level = 0) class First { void init() { say("ran"); } }
            @InitCall(after = "q.A") class A { void init() {} }
            @InitCall(after = {"q.A", "q.B"}) class B { void init() {} }
            @InitCall(after = "q.A") class OnlyWaits { void init() {} }
            @InitCall(level = 5, after = "q.A") class Early { void init() {} }""");
    Path other =
        jar(
            "q",
            """
            @InitCall(after = "p.A") class A { void init() {} }
            @InitCall(after = "p.B") class B { void init() {} }""");

    assertThatThrownBy(over(one, other).build()::boot)
        .isInstanceOf(LinkException.class)
        .hasMessageContainingAll(
            "3 link problems",
            "p.A waits for q.A",
            "q.A waits for p.A",
            "p.B waits for q.B",
            "p.Early (" + one + ") in level 5",
            "later level 6")
        .hasMessageNotContaining("OnlyWaits");
    assertThat(said).isEmpty();
  }

  @Test
  void aSwitchedOffCallIsNeitherWaitedForNorALinkProblem() {
    Path one =
        jar(
            "p",
            """
            @InitCall(after = {"q.Api", "q.Late"}) class A { void init() {} }
            @InitCall(needs = q.Api.class) class B { void init() {} }""",
            jar(
                "q",
                """
                @IfConfig("CONFIG_Q") @InitCall(after = "p.A") public class Api { void init() {} }
                @IfConfig("CONFIG_Q") @InitCall(level = 7) class Late { void init() {} }"""));

    BootReport report = over(one, folder.resolve("q.jar")).build().boot();

    assertThat(outcomes(report))
        .containsExactly("p.A OK", "p.B SKIPPED", "q.Api SKIPPED", "q.Late SKIPPED");
    assertThat(logged).singleElement().asString().contains("p.B", "switched off: CONFIG_Q is off");
  }

  @Test
  void aLaterCallThatIsOnIsALinkProblemEvenBehindOneThatIsOff() {
    Path later =
        jar(
            "q",
            """
      class Late {
        @IfConfig("CONFIG_Q") @InitCall(level = 7) static void off() {}
        @InitCall(level = 99, sync = true) static void on() {}
        @IfConfig("CONFIG_Q") @InitCall(level = 99, sync = true) static void offToo() {}
      }""");
    Path early = jar("p", "@InitCall(after = \"q.Late\") class A { void init() {} }");

    assertThatThrownBy(over(early, later).build()::boot)
        .hasMessageContainingAll("q.Late.on", "later level 99s");
  }

  @Test
  void includeAndExcludeMatchWholeSegments() {
    Path a = jar("a", "@InitCall class X { void init() {} } @InitCall class XY { void init() {} }");
    Path ab = jar("ab", "@InitCall class X { void init() {} }");

    assertThat(outcomes(over(a, ab).include("a").exclude("a.X").build().boot()))
        .containsExactly("a.XY OK");
    assertThatThrownBy(() -> Kernel.builder().include("a.*")).hasMessageContaining("wildcards");
  }
}
