package dev.initcall.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs a test class as a build tool does. Surefire leaves these nested classes alone. */
final class Launch {
  static final Map<String, String> IN_PARALLEL =
      Map.of(
          "junit.jupiter.execution.parallel.enabled", "true",
          "junit.jupiter.execution.parallel.mode.default", "concurrent",
          "junit.jupiter.execution.parallel.config.strategy", "fixed",
          "junit.jupiter.execution.parallel.config.fixed.parallelism", "6");

  private Launch() {}

  static void assertPasses(int tests, Class<?> testClass) {
    assertPasses(tests, testClass, Map.of());
  }

  static void assertPasses(int tests, Class<?> testClass, Map<String, String> configuration) {
    TestExecutionSummary summary = run(testClass, configuration);
    for (TestExecutionSummary.Failure failure : summary.getFailures()) {
      throw new AssertionError(failure.getTestIdentifier().getUniqueId(), failure.getException());
    }
    assertThat(summary.getTestsSucceededCount()).isEqualTo(tests);
  }

  /** Returns what the only failure of the class threw. */
  static Throwable failureOf(Class<?> testClass) {
    TestExecutionSummary summary = run(testClass, Map.of());
    assertThat(summary.getFailures()).hasSize(1);
    return summary.getFailures().get(0).getException();
  }

  private static TestExecutionSummary run(Class<?> testClass, Map<String, String> configuration) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(testClass))
                .configurationParameters(configuration)
                .build(),
            listener);
    return listener.getSummary();
  }
}
