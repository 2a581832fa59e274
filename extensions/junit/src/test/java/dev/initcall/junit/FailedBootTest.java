package dev.initcall.junit;

import static dev.initcall.junit.Launch.assertPasses;
import static dev.initcall.junit.Launch.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.BootException;
import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.LinkException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FailedBootTest {
  private static final List<String> SEEN = new ArrayList<>();

  @BeforeEach
  void forget() {
    SEEN.clear();
  }

  @InitCallTest
  static class Strict extends StoreFixture {
    @Test
    void test(Kernel kernel) {
      SEEN.add("test");
    }

    @AfterEach
    void after(BootReport report) {
      SEEN.addAll(log);
      SEEN.add("ok " + report.ok());
    }
  }

  @Test
  void aFailedInitcallFailsTheTestWithTheReport() {
    assertThat(failureOf(Strict.class))
        .isInstanceOf(AssertionError.class)
        .hasCauseInstanceOf(BootException.class)
        .hasRootCauseMessage("no disk")
        .hasNoSuppressedExceptions()
        .message()
        .containsPattern("com.acme.store.Store.open +OK")
        .containsPattern("com.acme.faulty.Faulty.start +FAILED .*no disk");
    assertThat(SEEN).containsExactly("connect", "open real", "close", "ok false");
  }

  static class AskedForEarly extends Strict {
    @BeforeEach
    void before(Kernel kernel) {
      SEEN.add("before");
    }
  }

  @Test
  void theReportIsShownWhenABeforeEachMethodAsksForTheKernel() {
    assertThat(failureOf(AskedForEarly.class))
        .message()
        .containsPattern("com.acme.faulty.Faulty.start +FAILED");
    assertThat(SEEN).doesNotContain("before", "test");
  }

  @InitCallTest(strict = false)
  static class Lenient extends StoreFixture {
    @Test
    void test(BootReport report) {
      assertThat(report.ok()).isFalse();
      assertThat(log).containsExactly("connect", "open real");
    }
  }

  @Test
  void withoutStrictTheTestReadsTheFailure() {
    assertPasses(1, Lenient.class);
  }

  @InitCallTest(include = "com.acme.store.Store.open", strict = false)
  static class Unlinked {
    @Test
    void test() {}
  }

  @Test
  void aLinkProblemFailsEvenATestThatIsNotStrict() {
    assertThat(failureOf(Unlinked.class))
        .isInstanceOf(LinkException.class)
        .hasMessageContaining("database");
  }
}
