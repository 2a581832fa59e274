package dev.initcall.junit;

import static dev.initcall.junit.Launch.assertPasses;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.BootReport;
import dev.initcall.InitResult;
import dev.initcall.Kernel;
import dev.initcall.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.RegisterExtension;

class SubstituteTest {
  static class Named extends StoreFixture {
    @Substitute("database")
    private final String database = "fake";

    @Substitute static final Runnable TASK = () -> {};
    @Substitute int port = 8080;

    @Test
    void test(Kernel kernel, BootReport report) {
      assertThat(log).containsExactly("open " + database);
      assertThat(report.results())
          .filteredOn(result -> result.name().endsWith(".connect"))
          .extracting(InitResult::outcome)
          .containsExactly(Outcome.SKIPPED);
      assertThat(kernel.symbol(Runnable.class)).containsSame(TASK);
      assertThat(kernel.symbol(Integer.class)).hasValue(port);
    }
  }

  @Test
  void aFieldTakesThePlaceOfTheExportingInitcall() {
    assertPasses(1, Named.class);
  }

  abstract static class Base extends StoreFixture {
    @Substitute("database")
    String inBase = "base";
  }

  static class Overridden extends Base {
    @Substitute("database")
    String inSubclass = "subclass";

    @Test
    void test() {
      assertThat(log).containsExactly("open subclass");
    }

    @Nested
    class Inner {
      @Substitute("database")
      String inNested = "nested";

      @Test
      void test() {
        assertThat(log).containsExactly("open nested");
      }
    }
  }

  @Test
  void theNearestFieldCounts() {
    assertPasses(2, Overridden.class);
  }

  static class SetBeforeEach extends StoreFixture {
    @Substitute("database")
    String database;

    @BeforeEach
    void setUp() {
      database = "late";
    }

    @Nested
    class Inner {
      @BeforeEach
      void afterTheBoot() {
        log.add("next");
      }

      @Test
      void test() {
        assertThat(log).containsExactly("open late", "next");
      }
    }
  }

  @Test
  void theBootWaitsForTheMethodThatSetsAField() {
    assertPasses(1, SetBeforeEach.class);
  }

  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  static class OneInstance {
    @Substitute("log")
    List<String> log;

    @Substitute("database")
    static String database;

    @BeforeEach
    void setUp(RepetitionInfo test) {
      log = new ArrayList<>();
      database = "number " + test.getCurrentRepetition();
    }

    @RepeatedTest(3)
    @InitCallTest(include = "com.acme.store")
    void test(RepetitionInfo test) {
      assertThat(log).containsExactly("open number " + test.getCurrentRepetition());
    }

    @AfterAll
    void theLastValueStays() {
      assertThat(log).endsWith("close");
    }
  }

  @Test
  void aFieldThatTestsShareIsSetAnewForEach() {
    assertPasses(3, OneInstance.class);
  }

  static class SetByExtension extends StoreFixture {
    @Substitute("database")
    String database = "unset";

    @RegisterExtension final BeforeEachCallback mocks = context -> database = "mock";

    @Test
    void test() {
      assertThat(log).containsExactly("open mock");
    }
  }

  @Test
  void theBootWaitsForOtherExtensions() {
    assertPasses(1, SetByExtension.class);
  }
}
