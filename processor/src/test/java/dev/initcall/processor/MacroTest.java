package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.format.Condition;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Macros that take arguments, and macros that are inherited. */
class MacroTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void aliasesHandValuesAndDefaultsDownAChainOfMacros(Route route) throws IOException {
    Project project =
        new Project(folder)
            .add(
                "p.Cmd",
                """
            @Section(type = Runnable.class) @java.lang.annotation.Repeatable(Cmd.All.class) @interface Cmd {
              @AliasFor(annotation = Match.class) String[] value();
              @AliasFor(annotation = Section.class) int priority() default 5;
              @interface All { Cmd[] value(); }
            }""")
            .add(
                "p.Admin",
                """
            @Cmd({}) @interface Admin {
              @AliasFor(annotation = Cmd.class) String value();
              @AliasFor(annotation = Section.class, attribute = "priority") int rank() default 9;
              @AliasFor(annotation = IfConfig.class, attribute = "value") String when() default "CONFIG_ADMIN";
            }""")
            .add(
                "p.Stage",
                "@interface Stage { @AliasFor(annotation = InitCall.class, attribute = \"level\") int value(); @AliasFor(annotation = InitCall.class) Class<?>[] needs() default {}; }")
            .add(
                "p.In",
                "@Section(type = CharSequence.class) @interface In { @AliasFor(annotation = Section.class) String value() default \"\"; }")
            .add(
                "p.A",
                """
            class A {
              @In static final String TYPED = "";
              @In("named") static final String NAMED = "";
              @Cmd({"a", "b"}) static void plain() {}
              @Cmd("x") @Cmd("y") static void repeated() {}
              @Admin("c") @Match("own") static void admin() {}
              @Stage(2) static void early() {}
              @Stage(value = 3, needs = A.class) static void later() {}
              @Stage(2) @InitCall(level = 7) static void direct() {}
            }""");

    try (Compiled compiled = route.build(project)) {
      assertThat(compiled.row("p.A.plain"))
          .extracting(Row::keys, Row::priority)
          .containsExactly(List.of("a", "b"), 5);
      assertThat(compiled.row("p.A.repeated").keys()).containsExactly("x", "y");
      assertThat(compiled.row("p.A.admin"))
          .extracting(Row::keys, Row::priority, Row::conditions)
          .containsExactly(List.of("own", "c"), 9, List.of(Condition.of("CONFIG_ADMIN", false)));
      assertThat(compiled.row("p.A.later").needs()).containsExactly("p.A");
      assertThat(
              Stream.of("TYPED", "NAMED", "early", "later", "direct")
                  .map(name -> compiled.row("p.A." + name).section()))
          .containsExactly(
              "java.lang.CharSequence",
              "named",
              ".initcall2.init",
              ".initcall3.init",
              ".initcall7.init");
    }
  }

  @ParameterizedTest
  @EnumSource
  void macrosThatCarryEachOtherHandTheirValuesOn(Route route) throws IOException {
    Project project =
        new Project(folder)
            .add(
                "p.Outer",
                "@Inner @interface Outer { @AliasFor(annotation = Section.class) int priority() default 1; }")
            .add("p.Inner", "@Outer @Middle @interface Inner {}")
            .add("p.Middle", "@Section(\"s\") @interface Middle {}")
            .add("p.A", "@Outer(priority = 7) class A {}");

    try (Compiled compiled = route.build(project)) {
      assertThat(compiled.row("p.A").priority()).isEqualTo(7);
    }
  }

  @ParameterizedTest
  @EnumSource
  void anInheritedMacroOnAnAbstractClassRegistersEveryConcreteSubclass(Route route)
      throws IOException {
    Project project =
        new Project(folder)
            .add(
                "p.Driver",
                "@java.lang.annotation.Inherited @interface Driver { @AliasFor(annotation = InitCall.class) int level(); }")
            .add(
                "p.Base",
                "@Driver(level = 2) abstract class Base { void init() {} Base unnamed() { return new Base() {}; } }")
            .add("p.Bus", "@Driver(level = 3) abstract class Bus extends Base {}")
            .add("p.Usb", "class Usb extends Base {}")
            .add("p.Usb3", "class Usb3 extends Usb {}")
            .add("p.Pci", "class Pci extends Bus {}")
            .add("p.Own", "@Driver(level = 4) class Own extends Bus {}");

    try (Compiled compiled = route.build(project)) {
      assertThat(compiled.rows())
          .map(row -> row.name() + " " + Sections.levelName(row.section()))
          .containsExactly("p.Own 4", "p.Pci 3", "p.Usb 2", "p.Usb3 2");
    }
  }

  @ParameterizedTest
  @EnumSource
  void anInitCallInMacrosThatCarryEachOtherDoesNotConflictWithItsDefault(Route route)
      throws IOException {
    Project project =
        new Project(folder)
            .add(
                "p.X",
                "@Y @interface X { @AliasFor(annotation = InitCall.class) int level() default 1; }")
            .add("p.Y", "@X @interface Y {}")
            .add("p.A", "@X(level = 3) class A { void init() {} }");

    try (Compiled compiled = route.build(project)) {
      assertThat(compiled.row("p.A").section()).isEqualTo(".initcall3.init");
    }
  }

  /** A check compares stored rows with those of today's rules, so this order must not change. */
  @ParameterizedTest
  @EnumSource
  void aMacroThatIsReachedByTwoRoutesCountsWhereItIsNearest(Route route) throws IOException {
    Project project =
        new Project(folder)
            .add("p.M", "@Section(\"s\") @Match(\"m\") @interface M {}")
            .add("p.Z", "@Match(\"z\") @interface Z {}")
            .add("p.B", "@M @Z @interface B {}")
            .add("p.A", "@B @M class A {}");

    try (Compiled compiled = route.build(project)) {
      assertThat(compiled.row("p.A").keys()).containsExactly("z", "m");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"JAVAC", "ECJ"})
  void aClassInTheUnnamedPackageMayBeNamedLikeWhatItsTableUses(Route route) throws IOException {
    for (String name : List.of("java", "dev", "Override")) {
      Project project =
          new Project(folder.resolve(name))
              .add(name, "class " + name + " { @InitCall static void start() {} }");

      try (Compiled compiled = route.build(project)) {
        assertThat(compiled.row(name + ".start").isInitcall()).isTrue();
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void whatSilentlyDidNothingGetsAWarningThatItsTagTurnsOff(Compiler compiler) throws IOException {
    Project project =
        new Project(folder)
            .compiler(compiler)
            .add(
                "p.Driver",
                "@java.lang.annotation.Inherited @InitCall @interface Driver { int level() default 6; String help() default \"\"; }")
            .add(
                "p.Quiet",
                "@SuppressWarnings(\"InitCallMemberIgnored\") @InitCall @interface Quiet { int level(); }")
            .add("p.Base", "@Driver(level = 2) class Base { void init() {} }")
            .add("p.Lost", "class Lost extends Base {}")
            .add(
                "p.Meant",
                "@SuppressWarnings(\"InitCallNotInherited\") class Meant extends Base {}")
            .add("p.Own", "@InitCall class Own extends Base {}")
            .add(
                "p.Ranked",
                "@java.lang.annotation.Inherited @Section(\"s\") @interface Ranked { int priority(); int level(); }")
            .add(
                "p.Guarded",
                "@Ranked(priority = 1, level = 1) @IfConfig(\"CONFIG_A\") abstract class Guarded {}")
            .add("p.Bare", "class Bare extends Guarded {}")
            .add("p.Again", "@IfConfig(\"CONFIG_A\") class Again extends Guarded {}");

    assertThat(
            project.compile().succeeded().err().lines().filter(line -> line.contains("[InitCall")))
        .satisfiesExactlyInAnyOrder(
            line ->
                assertThat(line)
                    .contains(
                        "Driver.java:1: warning: [InitCallMemberIgnored]", "level()", "@AliasFor"),
            line ->
                assertThat(line)
                    .contains("Lost.java:1: warning: [InitCallNotInherited]", "@Driver on Base"),
            line ->
                assertThat(line)
                    .contains("Ranked.java:1: warning: [InitCallMemberIgnored]", "Section.class"),
            line ->
                assertThat(line)
                    .contains(
                        "Bare.java:1: warning: [InitCallNotInherited]", "@IfConfig on Guarded"));
    assertThat(Boots.of(project.classes())).containsExactly("6 p.Base", "6 p.Own");
    assertThat(project.compile("p.Own").succeeded().err()).doesNotContain("[InitCall");
  }
}
