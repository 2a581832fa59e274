package dev.initcall.junit;

import static dev.initcall.junit.Launch.assertPasses;
import static dev.initcall.junit.Launch.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.Registry;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When a test's kernel boots and closes, and where the registry answers with it. */
class LifeCycleTest {
  private static final Map<Kernel, List<String>> LOGS = new ConcurrentHashMap<>();

  @BeforeEach
  void forgetKernels() {
    LOGS.clear();
  }

  abstract static class Recorded extends StoreFixture {
    @BeforeEach
    void before(Kernel kernel) {
      assertThat(Registry.kernel()).isSameAs(kernel);
      assertThat(LOGS.put(kernel, log)).isNull();
      log.add("before");
    }

    @AfterEach
    void after(Kernel kernel, BootReport report) {
      assertThat(Registry.kernel()).isSameAs(kernel);
      assertThat(report.ok()).isTrue();
      log.add("after");
    }

    void record() {
      assertThat(LOGS.get(Registry.kernel())).isSameAs(log);
      log.add("test");
    }
  }

  static class EveryKind extends Recorded {
    @Test
    void plain() {
      record();
    }

    @RepeatedTest(2)
    void repeated() {
      record();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void parameterized(int number, Kernel kernel) {
      assertThat(Registry.kernel()).isSameAs(kernel);
      record();
    }

    @TestFactory
    Stream<DynamicTest> dynamic(Kernel kernel) {
      return Stream.of("made late")
          .peek(name -> assertThat(Registry.kernel()).isSameAs(kernel))
          .map(name -> DynamicTest.dynamicTest(name, this::record));
    }

    @Nested
    class Inner {
      @Test
      void nested() {
        record();
      }
    }
  }

  static Stream<Map<String, String>> threadings() {
    return Stream.of(
        Map.of(),
        Launch.IN_PARALLEL,
        Map.of(
            "junit.jupiter.execution.timeout.default", "1 m",
            "junit.jupiter.execution.timeout.thread.mode.default", "SEPARATE_THREAD"));
  }

  @ParameterizedTest
  @MethodSource("threadings")
  void everyKindOfTestHasItsOwnKernelAroundAllItsMethods(Map<String, String> configuration) {
    assertPasses(7, EveryKind.class, configuration);

    assertThat(LOGS.values())
        .hasSize(7)
        .containsOnly(List.of("connect", "open real", "before", "test", "after", "close"));
    assertThat(LOGS).doesNotContainKey(Registry.kernel());
  }

  @InitCallTest(include = "com.acme.store", set = "CONFIG_CACHE=y")
  static class Overlapping extends Recorded {
    private static final CyclicBarrier ALL_UP = new CyclicBarrier(4);

    @RepeatedTest(4)
    void test() throws Exception {
      ALL_UP.await(1, TimeUnit.MINUTES);
      record();
      assertThat(log).containsOnlyOnce("cache");
    }
  }

  @Test
  void kernelsThatAreUpAtOnceStayApart() {
    assertPasses(4, Overlapping.class, Launch.IN_PARALLEL);
  }

  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  static class OneInstance extends Recorded {
    @RepeatedTest(2)
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void test() {
      record();
    }
  }

  @Test
  void oneInstanceStillHasAKernelForEachTest() {
    assertPasses(2, OneInstance.class);

    assertThat(LOGS).hasSize(2);
    assertThat(LOGS.values().iterator().next()).filteredOn("close"::equals).hasSize(2);
  }

  static class WithoutParameters extends StoreFixture {
    @BeforeEach
    void before() {
      assertThat(Registry.symbol("database", String.class)).hasValue("real");
    }

    @Test
    void fails() {
      LOGS.put(Registry.kernel(), log);
      throw new IllegalStateException("the test's own");
    }
  }

  @Test
  void aTestThatFailsStillClosesItsKernel() {
    assertThat(failureOf(WithoutParameters.class)).hasMessage("the test's own");
    assertThat(LOGS.values()).containsExactly(List.of("connect", "open real", "close"));
  }
}
