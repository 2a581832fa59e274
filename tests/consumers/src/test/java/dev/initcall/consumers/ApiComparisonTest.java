package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The comparisons of {@link PublicApiTest} object to what they should, and to nothing else. */
class ApiComparisonTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          public class A {} | class A {} | CLASS_LESS_ACCESSIBLE
          public class A {} | public final class A {} | CLASS_NOW_NOT_EXTENDABLE
          public class A implements Cloneable {} | public class A {} | INTERFACE_REMOVED
          public class A { protected A() {} } | public class A { A(int i) {} } | CONSTRUCTOR_REMOVED
          public enum A { X, Y } | public enum A { X } | FIELD_REMOVED
          public interface A { void m(); } | public interface A {} | METHOD_REMOVED
          public interface A {} | public interface A { void m(); } | METHOD_ADDED_TO_INTERFACE
          public interface A { void m(); } | public interface A { void m() throws Exception; } | CHECKED_EXCEPTION
          public interface A { List<Long> m(); } | public interface A { List<Byte> m(); } | GENERICS_CHANGED
          public @interface A {} | public @interface A { int m(); } | p.A.m
          public @interface A { int m() default 1; } | public @interface A { int m() default 2; } | DEFAULT_CHANGED
          """)
  void aBreakIsNamed(String before, String after, String expected) {
    assertThat(breaks(before, after)).anyMatch(line -> line.contains(expected));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          public class A { void m() {} } | public class A { public void n() {} }
          public class A { static class B { public void m() {} } } | public class A {}
          public interface A {} | public interface A { default void m() {} interface B { void n(); } }
          public @interface A {} | public @interface A { int m() default 0; }
          public @interface A { String m(); } | public @interface A { String m() default ""; }
          """)
  void anAdditionOrAHiddenChangeIsNoBreak(String before, String after) {
    assertThat(breaks(before, after)).isEmpty();
  }

  @Test
  void newPublicElementsWithoutSinceAreNamed() throws IOException {
    Path before = project("before", "public class A { public void old(String... s) {} }").jar();
    Project after =
        project(
            "after",
            """
            public class A {
              public void old(String... s) {}
              /** An overload. */ public void old(int i) {}
              /** @since 0.2.0 */ public void tagged() {}
              protected int field;
              void hidden() {}
              @Override public String toString() { return ""; }
              public interface Untagged { void m(); }
              /** @since 0.2.0 */ public interface Tagged { void m(); }
            }""");

    assertThat(SinceTags.missingIn(Project.filesIn(after.sources()), List.of("p"), List.of(before)))
        .containsExactlyInAnyOrder("p.A.old(int)", "p.A.field", "p.A.Untagged");
  }

  private List<String> breaks(String before, String after) {
    return ApiBreaks.between(
        List.of(project("before", before).jar()),
        List.of(project("after", after).jar()),
        name -> true);
  }

  private Project project(String name, String declaration) {
    return new Project(folder.resolve(name)).withoutProcessor().add("p.A", declaration);
  }
}
