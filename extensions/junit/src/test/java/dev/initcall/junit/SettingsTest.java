package dev.initcall.junit;

import static dev.initcall.junit.Launch.assertPasses;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.BootReport;
import dev.initcall.Kernel;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** The members of the annotation, and which annotation counts. */
class SettingsTest {
  @InitCallTest(
      include = "com.acme",
      exclude = "com.acme.faulty",
      set = {"CONFIG_CACHE=y", " CONFIG_URL = a=b c ", "CONFIG_NAME=\"x\""},
      args = {"store.size=3", "--", "two words"})
  static class AllMembers extends StoreFixture {
    @Test
    void test(Kernel kernel, BootReport report) {
      assertThat(log).containsExactlyInAnyOrder("size 3", "connect", "open real", "cache");
      assertThat(kernel.config().get("CONFIG_URL")).hasValue("a=b c");
      assertThat(kernel.config().get("CONFIG_NAME")).hasValue("x");
      assertThat(report.unknownArguments()).containsExactly("--", "two words");
      assertThat(kernel.boot()).isSameAs(report);
    }
  }

  @Test
  void eachMemberReachesTheKernel() {
    assertPasses(1, AllMembers.class);
  }

  @Retention(RetentionPolicy.RUNTIME)
  @InitCallTest(include = "com.acme.store", set = "CONFIG_CACHE=y")
  @interface WithCache {}

  static class Nearest extends StoreFixture {
    @Test
    void inherited() {
      assertThat(log).containsExactly("connect", "open real");
    }

    @Test
    @WithCache
    void onTheMethod() {
      assertThat(log).contains("cache");
    }

    @Nested
    class Plain {
      @Test
      void fromOutside() {
        assertThat(log).containsExactly("connect", "open real");
      }
    }

    @Nested
    @WithCache
    class Own {
      @Nested
      class Deeper {
        @Test
        void fromTheMiddle() {
          assertThat(log).containsExactlyInAnyOrder("connect", "open real", "cache");
        }
      }
    }
  }

  @Test
  void theNearestAnnotationCounts() {
    assertPasses(4, Nearest.class);
  }

  static class OneMethod {
    @Substitute("log")
    final List<String> log = new ArrayList<>();

    @Test
    @InitCallTest(include = "com.acme.store")
    void booted() {
      assertThat(log).isNotEmpty();
    }

    @Test
    void plain() {
      assertThat(log).isEmpty();
    }
  }

  @Test
  void anAnnotatedMethodLeavesTheOthersWithoutAKernel() {
    assertPasses(2, OneMethod.class);
  }
}
