package dev.initcall.junit;

import static dev.initcall.junit.Launch.assertPasses;
import static dev.initcall.junit.Launch.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The kernel closes after the test's own methods, and before other extensions stop. */
class CloseOrderTest {
  private static final List<String> SEEN = new ArrayList<>();

  @BeforeEach
  void forget() {
    SEEN.clear();
  }

  abstract static class WithServer extends StoreFixture {
    @RegisterExtension final AfterEachCallback server = context -> SEEN.addAll(log);
  }

  static class Plain extends WithServer {
    @Test
    void test() {}
  }

  @Test
  void itClosesBeforeAnExtensionThatWasRegisteredLater() {
    assertPasses(1, Plain.class);
    assertThat(SEEN).endsWith("close");
  }

  static class WithMethods extends WithServer {
    @AfterEach
    void outer() {
      log.add("outer");
    }

    @Nested
    class Inner {
      @Test
      void test() {}

      @AfterEach
      void inner() {
        assertThat(log).as("inner fails").isEmpty();
      }
    }
  }

  @Test
  void itStaysOpenForEveryAfterEachMethodEvenIfOneFails() {
    assertThat(failureOf(WithMethods.class)).hasMessageContaining("inner fails");
    assertThat(SEEN).endsWith("outer", "close");
  }

  static class FailingSetUp extends Plain {
    @BeforeEach
    void before() {
      assertThat(log).as("set-up fails").isEmpty();
    }
  }

  @Test
  void itClosesFirstWhenABeforeEachMethodFails() {
    assertThat(failureOf(FailingSetUp.class)).hasMessageContaining("set-up fails");
    assertThat(SEEN).endsWith("close");
  }

  @InitCallTest(include = "com.acme.store", args = "nothing=takes")
  static class WrongArgument extends Plain {
    @BeforeEach
    void before() {}
  }

  @Test
  void itClosesFirstWhenAnArgumentIsRefused() {
    assertThat(failureOf(WrongArgument.class)).hasMessageContaining("[InitCallArgumentNotTaken]");
    assertThat(SEEN).endsWith("close");
  }
}
