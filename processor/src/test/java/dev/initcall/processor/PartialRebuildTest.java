package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** After each edit, one file is recompiled, and the output must be that of a clean build. */
class PartialRebuildTest {
  private static final String INHERITED_MACRO = "@java.lang.annotation.Inherited @InitCall";

  @TempDir Path folder;
  private Compiler compiler;
  private Project project;

  private void build(Compiler chosen) {
    compiler = chosen;
    project =
        new Project(folder.resolve("project"))
            .compiler(compiler)
            .add("a.First", "@InitCall public class First { public void init() {} }")
            .add("b.Hidden", "class Hidden { @InitCall static void start() {} }")
            .add(
                "c.Members",
                """
                public class Members {
                  @Section("s") public static final String Z = "z";
                  @Section("s") public static final String A = "a";
                  @Section("s") public static final String M = "m";
                  @InitCall public static void z(@Symbol("x") Optional<Runnable> x) {}
                  @InitCall(needs = a.First.class) public static void a() {}
                  public static class Nested { @Section(value = "r", type = Runnable.class) public static void run() {} }
                }""");
    project.compile().succeeded();
  }

  @ParameterizedTest
  @EnumSource
  void addingAnEntry(Compiler chosen) throws IOException {
    build(chosen);
    project.add("a.Added", "@InitCall public class Added { public void init() {} }");

    project.compile("a.Added").succeeded();

    assertAsClean("6 a.Added", "6 a.First", "6 b.Hidden.start", "6 c.Members.z", "6 c.Members.a");
  }

  @ParameterizedTest
  @EnumSource
  void changingALevel(Compiler chosen) throws IOException {
    build(chosen);
    project.add("a.First", "@InitCall(level = 2) public class First { public void init() {} }");

    project.compile("a.First").succeeded();

    assertAsClean("2 a.First", "6 b.Hidden.start", "6 c.Members.z", "6 c.Members.a");
  }

  @ParameterizedTest
  @EnumSource
  void changingOnlyAResultType(Compiler chosen) throws IOException {
    build(chosen);
    project.add("b.Hidden", "class Hidden { @InitCall static int start() { return 0; } }");

    project.compile("b.Hidden").succeeded();

    assertAsClean("6 a.First", "6 b.Hidden.start", "6 c.Members.z", "6 c.Members.a");
  }

  @ParameterizedTest
  @EnumSource
  void changingNothing(Compiler chosen) throws IOException {
    build(chosen);

    assertThat(project.compile("a.First").succeeded().err()).doesNotContain("InitTable");

    assertAsClean("6 a.First", "6 b.Hidden.start", "6 c.Members.z", "6 c.Members.a");
  }

  @ParameterizedTest
  @EnumSource
  void removingTheLastAnnotationOfAClassAndThenOfAll(Compiler chosen) throws IOException {
    build(chosen);
    project.add("b.Hidden", "class Hidden { static void start() {} }");
    project.compile("b.Hidden").succeeded();
    assertAsClean("6 a.First", "6 c.Members.z", "6 c.Members.a");

    project.add("a.First", "class First {}");
    project.add("c.Members", "class Members { static class Nested {} }");
    project.compile("a.First", "c.Members").succeeded();

    assertAsClean();
  }

  @ParameterizedTest
  @EnumSource
  void deletingAClass(Compiler chosen) throws IOException {
    build(chosen);
    Files.delete(project.sources().resolve("b/Hidden.java"));
    Files.delete(project.classes().resolve("b/Hidden.class"));

    project.compile("a.First").succeeded();

    assertAsClean("6 a.First", "6 c.Members.z", "6 c.Members.a");
  }

  @ParameterizedTest
  @EnumSource
  void aFailedCompileInBetweenLosesNothing(Compiler chosen) throws IOException {
    build(chosen);
    project.add(
        "a.First", "@InitCall(level = 2) public class First { public void init() { oops(); } }");
    assertThat(project.compile("a.First").exitCode()).isNotZero();
    project.add("a.First", "@InitCall(level = 2) public class First { public void init() {} }");

    project.compile("a.First").succeeded();

    assertAsClean("2 a.First", "6 b.Hidden.start", "6 c.Members.z", "6 c.Members.a");
  }

  @ParameterizedTest
  @EnumSource
  void aBaseClassGainsAnInheritedMacro(Compiler chosen) throws IOException {
    buildFamily(chosen, INHERITED_MACRO, "");
    project.add("a.Base", "@Driver public abstract class Base { public void init() {} }");
    project.compile("a.Base").succeeded();

    assertAsClean("6 b.Outer.Pci", "6 c.d.Usb");
  }

  @ParameterizedTest
  @EnumSource
  void aBaseClassLosesAnInheritedMacro(Compiler chosen) throws IOException {
    buildFamily(chosen, INHERITED_MACRO, "@Driver");
    project.add("a.Base", "public abstract class Base { public void init() {} }");
    project.compile("a.Base").succeeded();

    assertAsClean();
  }

  @ParameterizedTest
  @EnumSource
  void anAnnotationOnABaseClassBecomesAnInheritedMacro(Compiler chosen) throws IOException {
    buildFamily(chosen, "", "@Driver");
    project.add("a.Driver", INHERITED_MACRO + " public @interface Driver {}");
    project.compile("a.Driver").succeeded();

    assertAsClean("6 b.Outer.Pci", "6 c.d.Usb");
  }

  @ParameterizedTest
  @EnumSource
  void aConcreteClassGainsABaseWithAnInheritedMacro(Compiler chosen) throws IOException {
    buildFamily(chosen, INHERITED_MACRO, "@Driver");
    project.add("e.Mid", "public class Mid {}").add("e.Sub", "public class Sub extends Mid {}");
    project.compile("e.Mid", "e.Sub").succeeded();
    project.add("e.Mid", "public class Mid extends a.Base {}").compile("e.Mid").succeeded();

    assertAsClean("6 b.Outer.Pci", "6 c.d.Usb", "6 e.Mid", "6 e.Sub");
  }

  @ParameterizedTest
  @EnumSource
  void anInterfaceGainsAnInheritedMacroAndLosesIt(Compiler chosen) throws IOException {
    buildFamily(chosen, INHERITED_MACRO, "");
    project
        .add("a.Port", "public interface Port {}")
        .add("a.Fast", "public interface Fast extends Port {}")
        .add("b.Bus", "public abstract class Bus extends a.Base implements Cloneable, a.Fast {}")
        .compile()
        .succeeded();

    project.add("a.Port", "@Driver public interface Port {}").compile("a.Port").succeeded();
    assertAsClean("6 b.Outer.Pci");

    project.add("a.Port", "public interface Port {}").compile("a.Port").succeeded();
    assertAsClean();
  }

  @ParameterizedTest
  @EnumSource
  void anAnnotationBecomesAMacroWhereverItIsUsed(Compiler chosen) throws IOException {
    String job = "@java.lang.annotation.Repeatable(Jobs.class) public @interface Job {}";
    buildFamily(chosen, "", "");
    project
        .add("j.Job", job)
        .add("j.Jobs", "public @interface Jobs { Job[] value(); }")
        .add("j.Nightly", "@Job @interface Nightly {}")
        .add("j.OnClass", "@Job class OnClass { void init() {} }")
        .add("j.OnMethod", "class OnMethod { static class In { @Job static void go() {} } }")
        .add("j.Repeated", "@Job @Job class Repeated { void init() {} }")
        .add("j.ViaMacro", "@Nightly class ViaMacro { void init() {} }")
        .compile()
        .succeeded();

    project.add("j.Job", "@InitCall " + job).compile("j.Job").succeeded();

    assertAsClean("6 j.OnClass", "6 j.OnMethod.In.go", "6 j.Repeated", "6 j.ViaMacro");
  }

  @Test
  void aBaseClassGainsAMacroAfterTheBuildHasDeletedItsClassFile() throws IOException {
    buildFamily(Compiler.JAVAC, INHERITED_MACRO, "");
    Files.delete(project.classes().resolve("a/Base.class"));
    project.add("a.Base", "@Driver public abstract class Base { public void init() {} }");
    project.compile("a.Base").succeeded();

    assertAsClean("6 b.Outer.Pci", "6 c.d.Usb");
  }

  @ParameterizedTest
  @EnumSource
  void strayFilesInTheOutputDoNotDisturbTheSearchForSubclasses(Compiler chosen) throws IOException {
    buildFamily(chosen, INHERITED_MACRO, "");
    Path stray = Files.createDirectories(project.classes().resolve("stray"));
    project
        .add("stray.Old", "class Old extends Gone {} class Gone {}")
        .compile("stray.Old")
        .succeeded();
    Files.delete(project.sources().resolve("stray/Old.java"));
    Files.delete(stray.resolve("Gone.class"));
    Files.writeString(stray.resolve("Damaged.class"), "no class file");
    Files.copy(project.classes().resolve("c/d/Usb.class"), stray.resolve("Usb.class"));
    project.add("a.Base", "@Driver public abstract class Base { public void init() {} }");
    project.compile("a.Base").succeeded();
    Files.delete(stray.resolve("Old.class"));
    Files.delete(stray.resolve("Damaged.class"));
    Files.delete(stray.resolve("Usb.class"));

    assertAsClean("6 b.Outer.Pci", "6 c.d.Usb");
  }

  @Test
  void aTableIsNamedAfterItsCodeAsWellAsItsRows() {
    List<String> names = new ArrayList<>();
    for (String type : List.of("CharSequence", "Object")) {
      Project each =
          new Project(folder.resolve(type))
              .add("p.Task", "interface Task { void run(" + type + " given); }")
              .add(
                  "p.A",
                  "class A { @Section(value = \"s\", type = Task.class) static void run(Object given) {} }");
      each.compile().succeeded();
      Project.filesIn(each.generated()).forEach(file -> names.add(file.getFileName().toString()));
    }

    assertThat(names).hasSize(2).doesNotHaveDuplicates();
  }

  @Test
  void earlierClassesThatTheCompilerCannotSeeAreAnError() {
    build(Compiler.JAVAC);

    Result result =
        Compiler.JAVAC.run(
            List.of(
                "-cp",
                Product.searchPath(Product.runtime()),
                "-processorpath",
                Product.searchPath(Product.processor()),
                "-d",
                project.classes().toString(),
                project.sources().resolve("a/First.java").toString()));

    assertThat(result.exitCode()).isNotZero();
    assertThat(result.err()).contains("[InitCallOutputNotOnClassPath] b.Hidden");
  }

  @Test
  void aLostMarkerIsAnErrorRatherThanALostEntry() throws IOException {
    build(Compiler.JAVAC);
    for (Path file : Project.filesIn(project.classes().resolve("b"))) {
      if (file.toString().endsWith(".initcall")) {
        Files.delete(file);
      }
    }

    assertThat(project.compile("a.First").err()).contains("[InitCallCannotWrite]", "b/InitTable_");
  }

  private void buildFamily(Compiler chosen, String onDriver, String onBase) {
    compiler = chosen;
    project =
        new Project(folder.resolve("project"))
            .compiler(compiler)
            .add("a.Driver", onDriver + " public @interface Driver {}")
            .add("a.Base", onBase + " public abstract class Base { public void init() {} }")
            .add("b.Bus", "public abstract class Bus extends a.Base {}")
            .add("b.Outer", "class Outer { static class Pci extends Bus {} }")
            .add("c.d.Usb", "public class Usb extends a.Base {}");
    project.compile().succeeded();
  }

  private void assertAsClean(String... initcalls) throws IOException {
    Project clean = new Project(Files.createTempDirectory(folder, "clean")).compiler(compiler);
    for (Path file : Project.filesIn(project.sources())) {
      clean.write(project.sources().relativize(file).toString(), Files.readString(file));
    }
    clean.compile().succeeded();

    assertThat(Boots.output(project)).isEqualTo(Boots.output(clean));
    assertThat(Boots.of(project.classes())).containsExactly(initcalls);
    assertThat(Boots.of(project.pack())).containsExactly(initcalls);
  }
}
