package dev.initcall.junit;

import static dev.initcall.junit.Launch.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.BootReport;
import dev.initcall.Kernel;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisuseTest {
  abstract static class OneTest extends StoreFixture {
    @Test
    void test() {}
  }

  @InitCallTest(set = "CONFIG_CACHE")
  static class NoValue extends OneTest {}

  @InitCallTest(set = "CONFIG_A=y CONFIG_B=y")
  static class TwoSettings extends OneTest {}

  @InitCallTest(set = "CONFIG-A=y")
  static class BadSymbol extends OneTest {}

  @InitCallTest(include = "com.acme.*")
  static class Wildcard extends OneTest {}

  @InitCallTest(include = "com.acme.stor")
  static class MisspeltInclude extends OneTest {}

  @InitCallTest(include = "com.acme.store", exclude = "com.acme.store.store")
  static class MisspeltExclude extends OneTest {}

  @InitCallTest(include = "com.acme.stor", args = "unknown=1", strict = false)
  static class NotStrict extends OneTest {}

  @InitCallTest(include = "com.acme.store", set = "CONFIG_CACH=y")
  static class MisspeltSetAndSubstitute extends OneTest {
    @Substitute("databse")
    String database = "fake";
  }

  @InitCallTest(include = "com.acme.store", args = "store.sise=hunter2")
  static class MisspeltArgument extends OneTest {}

  static class NullField extends OneTest {
    @Substitute Runnable task;
  }

  static class ChangedField extends OneTest {
    @Substitute("log")
    List<String> tasks = new ArrayList<>();

    @BeforeEach
    void before() {
      tasks = new ArrayList<>();
    }
  }

  static class TwoFields extends OneTest {
    @Substitute String first = "1";
    @Substitute String second = "2";
  }

  static class InConstructor extends OneTest {
    InConstructor(Kernel kernel) {}
  }

  static class InBeforeAll extends OneTest {
    @BeforeAll
    static void before(BootReport report) {}
  }

  static class NotAnnotated {
    @Substitute String name = "x";

    @Test
    void test() {}
  }

  @ParameterizedTest
  @CsvSource({
    "NoValue, [InitCallNotOneSetting], element 1 of set is not one setting",
    "TwoSettings, [InitCallNotOneSetting], is not one setting",
    "BadSymbol, [InitCallBadTestSetting], CONFIG-A",
    "Wildcard, [InitCallBadTestSetting], without wildcards",
    "MisspeltInclude, [InitCallBadTestSetting], include names com.acme.stor",
    "MisspeltExclude, [InitCallBadTestSetting], so write com.acme.store.Store",
    "MisspeltArgument, [InitCallArgumentNotTaken], store.sise",
    "MisspeltArgument, [InitCallArgumentNotTaken], The nearest name is",
    "NullField, [InitCallSubstituteNull], NullField.task",
    "ChangedField, [InitCallSubstituteChanged], ChangedField.tasks",
    "TwoFields, [InitCallSubstituteTwice], java.lang.String",
    "InConstructor, [InitCallOutsideTest], takes a Kernel",
    "InBeforeAll, [InitCallOutsideTest], takes a BootReport",
    "NotAnnotated, [InitCallNoTestKernel], NotAnnotated.name",
  })
  void eachMistakeIsNamedWithItsPlace(String testClass, String tag, String detail)
      throws Exception {
    assertThat(failureOf(Class.forName(MisuseTest.class.getName() + "$" + testClass)))
        .hasMessageContainingAll(tag, testClass, detail)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aNameThatMayBeMeantOnlyGetsAWarning() {
    Logger logger = Logger.getLogger("dev.initcall");
    List<String> logged = new ArrayList<>();
    logger.setFilter(entry -> !logged.add(entry.getMessage()));
    try {
      Launch.assertPasses(1, MisspeltSetAndSubstitute.class);
      Launch.assertPasses(1, NotStrict.class);
    } finally {
      logger.setFilter(null);
    }
    assertThat(logged)
        .satisfiesExactly(
            set -> assertThat(set).contains("CONFIG_CACH,", "CONFIG_CACHE", "MisspeltSet"),
            near -> assertThat(near).contains("CONFIG_CACH,", "CONFIG_CACHE"),
            substitute -> assertThat(substitute).contains("substitute names databse"),
            include -> assertThat(include).contains("include names com.acme.stor"));
  }
}
