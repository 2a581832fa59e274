package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.Kernel;
import dev.initcall.LinkException;
import dev.initcall.SectionEntry;
import dev.initcall.SectionTable;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class SectionTest extends Workbench {
  private static final String MACRO =
      "@Section(value = \"drivers\", type = java.util.function.Supplier.class) public @interface Api {}";

  @Test
  void entriesComeInLinkOrderThenByClassThenClassFieldsAndMethods() {
    Path api = jar("api", MACRO);
    Path p =
        jar(
            "p",
            """
            @api.Api class B implements java.util.function.Supplier<String> {
              @api.Api static String z() { return "z"; }
              @api.Api static final java.util.function.Supplier<String> Y = () -> "Y";
              @api.Api static String a() { return "a"; }
              @api.Api @IfConfig("CONFIG_OFF") static String off() { return "off"; }
              public String get() { return "B"; }
            }
            class A { @api.Api static String first() { return "A"; } }""",
            api);
    Path q = jar("q", "class A { @api.Api static String one() { return \"q\"; } }", api);

    SectionTable<?> table =
        over(api, p, q).linkOrder("q").build().section("drivers", Supplier.class);

    assertThat(table.stream().map(each -> String.valueOf(((Supplier<?>) each).get())))
        .containsExactly("q", "A", "B", "Y", "z", "a");
    assertThat(table.entries()).map(SectionEntry::name).contains("p.B", "p.B.Y", "p.B.z");
    assertThat(table.iterator().next()).isSameAs(table.get(0));
    assertThat(table.size()).isEqualTo(6);
  }

  @Test
  void listingAndMatchingLoadNoEntrysClassAndABrokenOneIsNamedWhenAskedFor() throws IOException {
    Project project =
        source(
            "p",
            "p",
            """
            @Section("s") @Match("a") class Untyped implements Runnable { public void run() {} }
            @Section(value = "s", type = Runnable.class) class Typed implements Runnable { public void run() {} }
            class Function { @Section(value = "s", type = Runnable.class) static void run() {} }
            class Null { @Section("s") static final Runnable NOTHING = null; }
            @Section("s") class Works implements Runnable { public void run() { say("works"); } }""");
    project.compile().succeeded();
    for (String name : List.of("Untyped", "Typed", "Function")) {
      Files.delete(project.classes().resolve("p/" + name + ".class"));
    }
    List<String> loaded = new ArrayList<>();
    try (URLClassLoader loader =
        new URLClassLoader(
            new URL[] {project.pack().toUri().toURL()}, getClass().getClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            loaded.add(name);
            return super.findClass(name);
          }
        }) {
      SectionTable<Runnable> table =
          Kernel.builder().classLoader(loader).build().section("s", Runnable.class);
      assertThat(table.match("A").orElseThrow().name()).isEqualTo("p.Untyped");
      assertThat(loaded).singleElement().asString().contains("InitTable_");

      for (SectionEntry<Runnable> broken : table.entries().subList(0, 4)) {
        assertThatThrownBy(broken::get)
            .isInstanceOf(LinkException.class)
            .hasMessageStartingWith("[InitCallNoValue] " + broken.name());
      }
      table.get(4).run();
    }
    assertThat(said).containsExactly("works");
  }

  @Test
  void aConstructorThatFailsOrAsksForItselfIsAnErrorEachTime() {
    Kernel kernel =
        over(jar(
                "p",
                """
            @Section("s") class A { A() { say("tried"); throw new Error("no"); } }
            @Section("s") class B { static Kernel kernel; B() { kernel.section("s", Object.class).get(1); }
              @InitCall static void keep(Kernel k) { kernel = k; } }"""))
            .build();
    kernel.boot();
    SectionTable<Object> table = kernel.section("s", Object.class);

    assertThatThrownBy(() -> table.get(0)).hasRootCauseMessage("no");
    assertThatThrownBy(() -> table.get(0)).hasRootCauseMessage("no");
    assertThatThrownBy(() -> table.get(1)).hasMessageContaining("asks for its own instance");
    assertThat(said).containsExactly("tried", "tried");
  }

  @Test
  void aDeclaredSectionMayBeEmptyButAnUnknownOneIsAnError() {
    Kernel kernel =
        over(jar("api", MACRO), jar("p", "@Section(\"gone\") @InitCall class A { void init() {} }"))
            .exclude("p")
            .build();

    assertThat(kernel.section("drivers", Supplier.class).size()).isZero();
    assertThat(kernel.section("gone", Object.class).size()).isZero();
    assertThatThrownBy(() -> kernel.section("driver", Supplier.class))
        .isInstanceOf(LinkException.class)
        .hasMessageContaining("nearest name is \"drivers\"");
    assertThatThrownBy(() -> kernel.section(".initcall6.init", Object.class))
        .hasMessageContaining("built in");
  }

  @Test
  void typesMustAgree() {
    Path api = jar("api", MACRO);
    Path other =
        jar(
            "p",
            """
            class A {
              @Section(value = "drivers", type = Runnable.class) static void run() {}
              @Section("names") static final String NAME = "a";
              @Section(value = "lists", type = List.class) static final List<String> LIST = List.of();
            }""");
    Kernel clash = over(api, other).build();

    assertThatThrownBy(() -> over(api).build().section("drivers", Runnable.class))
        .hasMessageContainingAll("is read as java.lang.Runnable", "java.util.function.Supplier");
    assertThatThrownBy(() -> clash.section("names", Integer.class))
        .hasMessageContaining("p.A.NAME");
    assertThatThrownBy(() -> clash.section("drivers", Object.class))
        .hasMessageContainingAll("api.Api", "p.A.run");
    assertThatThrownBy(clash::boot)
        .isInstanceOf(LinkException.class)
        .hasMessageContaining("is declared as");
    assertThat(clash.section("names", CharSequence.class).get(0)).isEqualTo("a");
    assertThat(clash.section("lists", Iterable.class).size()).isOne();
  }

  @Test
  void patternsAndRangesJoinSectionsInNameOrder() {
    Kernel kernel =
        over(jar(
                "p",
                """
            class A {
              @Section(".fn.2") static final String A = "2";
              @Section(".fn.10") static final String B = "10";
              @Section(".fn.1") static final String C = "1";
              @Section("xfn.?") static final String D = "x";
              @ExitCall static void builtIn() {}
            }"""))
            .build();

    assertThat(kernel.sectionsMatching(".fn.*", String.class)).containsExactly("1", "10", "2");
    assertThat(kernel.sectionsMatching("*", String.class)).containsExactly("1", "10", "2", "x");
    assertThat(kernel.sectionsMatching("*f*1*0", String.class)).containsExactly("10");
    assertThat(kernel.sectionsMatching("*.?", String.class)).containsExactly("x");
    assertThat(kernel.sectionsMatching(".fn.1", String.class)).containsExactly("1");
    assertThat(kernel.sectionsMatching(".fn.1*1", String.class)).isEmpty();
    assertThat(kernel.sectionRange(".fn.1", ".fn.10", String.class)).containsExactly("1", "10");
    assertThat(kernel.sectionRange(".fn.2", ".fn.2", String.class)).containsExactly("2");
    assertThat(kernel.sectionRange("a", "b", String.class)).isEmpty();
    assertThatThrownBy(() -> kernel.sectionRange("b", "a", String.class))
        .hasMessageContaining("reversed");
  }
}
