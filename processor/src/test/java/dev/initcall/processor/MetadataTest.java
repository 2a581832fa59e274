package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.link.TypeNames;
import dev.initcall.internal.metadata.Annotations;
import dev.initcall.spi.EntryTable;
import dev.initcall.testkit.Project;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An entry's macros come from its table, and are what reflection would give. */
class MetadataTest {
  private static final String MACRO =
      """
      import java.lang.annotation.*;
      @Retention(RetentionPolicy.RUNTIME) @Section("s") public @interface All {
        @Retention(RetentionPolicy.RUNTIME) @interface Inner { String value() default "inner"; }
        boolean z(); byte b(); char c(); short s(); int i(); long j(); float f(); double d();
        String text(); Thread.State state(); Class<?> type(); Inner inner();
        int[] ints(); String[] one(); Class<?>[] types(); Inner[] inners(); long[] none();
        String left() default "default"; Class<?> leftType() default String.class;
      }""";

  private static final String ENTRY =
      """
      @All(z = true, b = -1, c = ' ', s = 2, i = 3, j = 1L << 40, f = Float.NaN, d = -0.0,
          text = "two words\\n\\u2028", state = Thread.State.NEW, type = Other.class, inner = @All.Inner,
          ints = {1, 2}, one = "only", types = {int.class, Other[][].class, void.class},
          inners = {@All.Inner("a"), @All.Inner("b")}, none = {})
      @Deprecated class A {}""";

  @TempDir Path folder;

  private Project project() {
    return new Project(folder)
        .add("p.All", MACRO)
        .add("p.A", ENTRY)
        .add("p.Other", "class Other {}");
  }

  @ParameterizedTest
  @EnumSource
  void everyKindOfMemberEqualsTheJdksOwn(Route route) throws Exception {
    try (Compiled compiled = route.build(project())) {
      Compiled.Served entry = compiled.served("p.A");
      Class<? extends Annotation> type = macroIn(compiled.loader);
      Annotation reflected = compiled.loader.loadClass("p.A").getAnnotation(type);

      for (Table table : List.of(entry.table(), withoutMetadata(entry.table()))) {
        Annotation ours = Annotations.of(table, entry.row(), type).orElseThrow();
        assertThat(ours).isEqualTo(reflected).hasSameHashCodeAs(reflected);
        assertThat(reflected).isEqualTo(ours);
        assertThat(ours.annotationType()).isEqualTo(type);
        assertThat(ours.toString())
            .contains(
                "@p.All(",
                "ints={1, 2}",
                "c=' '",
                "text=\"two words",
                "left=\"default\"",
                "p.Other[][].class");
        assertThat(Annotations.of(table, entry.row(), Deprecated.class)).isEmpty();
        assertThat(TypeNames.declaringClass(table, entry.row()).getName()).isEqualTo("p.A");
      }
    }
  }

  @Test
  void neitherTheEntryNorAClassThatItNamesIsNeeded() throws Exception {
    Project project = project();
    project.compile().succeeded();
    Files.delete(project.classes().resolve("p/A.class"));
    Files.delete(project.classes().resolve("p/Other.class"));

    try (URLClassLoader loader = Project.loaderOf(project.classes())) {
      Table table = Discovery.of(loader).tables().get(0);
      Annotation all = Annotations.of(table, table.rows().get(0), macroIn(loader)).orElseThrow();
      Method type = macroIn(loader).getMethod("type");

      assertThat(macroIn(loader).getMethod("i").invoke(all)).isEqualTo(3);
      assertThat(all.toString()).contains("type=p.Other.class");
      assertThatThrownBy(() -> type.invoke(all)).hasCauseInstanceOf(TypeNotPresentException.class);
    }
  }

  @Test
  void aMacroTooLargeForATableComesFromTheClassFile() throws Exception {
    Project project =
        new Project(folder)
            .add("p.All", "@Section(\"s\") public @interface All { int[] value(); }")
            .add(
                "p.A",
                "class A { static class B { @All({"
                    + "7,".repeat(9000)
                    + "}) static final String F = \"\"; } }");

    try (Compiled compiled = Route.JAVAC.build(project)) {
      Compiled.Served entry = compiled.served("p.A.B.F");
      Annotation all =
          Annotations.of(entry.table(), entry.row(), macroIn(compiled.loader)).orElseThrow();

      assertThat((int[]) all.annotationType().getMethod("value").invoke(all))
          .hasSize(9000)
          .containsOnly(7);
    }
  }

  private static Class<? extends Annotation> macroIn(ClassLoader loader)
      throws ClassNotFoundException {
    return loader.loadClass("p.All").asSubclass(Annotation.class);
  }

  /** Returns the table as the first release would have written it. */
  private static Table withoutMetadata(Table table) {
    EntryTable bare =
        new EntryTable(1) {
          @Override
          public String[][] rows() {
            return table.code().rows();
          }
        };
    return new Table(bare, table.origin(), table.loader());
  }
}
