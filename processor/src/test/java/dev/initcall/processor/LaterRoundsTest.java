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
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Another processor writes {@code gen.Made}, with the declaration that an option gives it. */
class LaterRoundsTest {
  private static Path generator;
  @TempDir Path folder;

  @BeforeAll
  static void buildGenerator(@TempDir Path shared) throws IOException {
    Project project =
        new Project(shared.resolve("generator"))
            .withoutProcessor()
            .add(
                "g.Generator",
                """
                import javax.annotation.processing.*;
                import javax.lang.model.*;
                @SupportedAnnotationTypes("*") @SupportedOptions("made")
                public class Generator extends AbstractProcessor {
                  boolean done;
                  public SourceVersion getSupportedSourceVersion() { return SourceVersion.latest(); }
                  public boolean process(Set<? extends javax.lang.model.element.TypeElement> a, RoundEnvironment r) {
                    if (done) return false;
                    done = true;
                    try (var out = processingEnv.getFiler().createSourceFile("gen.Made").openWriter()) {
                      out.write("package gen; import dev.initcall.annotations.*; "
                          + java.nio.file.Files.readString(java.nio.file.Path.of(processingEnv.getOptions().get("made"))));
                    } catch (java.io.IOException e) { throw new Error(e); }
                    return false;
                  }
                }""");
    project.compile().succeeded();
    Path services = Files.createDirectories(project.classes().resolve("META-INF/services"));
    Files.writeString(services.resolve("javax.annotation.processing.Processor"), "g.Generator");
    generator = project.pack();
  }

  @ParameterizedTest
  @EnumSource
  void aGeneratedInitcallRuns(Compiler compiler) throws IOException {
    assertThat(
            build(
                compiler,
                "@InitCall(level = 1) public class Made { public void init() {} }",
                "@InitCall(needs = gen.Made.class) class A { void init() {} }"))
        .containsExactly("1 gen.Made", "6 p.A");
  }

  @ParameterizedTest
  @EnumSource
  void anEntryWaitsForAGeneratedSuperclass(Compiler compiler) throws IOException {
    assertThat(
            build(
                compiler,
                "public class Made { public void init() {} }",
                "@InitCall class A extends gen.Made {}"))
        .containsExactly("6 p.A");
  }

  @ParameterizedTest
  @EnumSource
  void anEntryWaitsForAGeneratedConstantAndParameterType(Compiler compiler) throws IOException {
    assertThat(
            build(
                compiler,
                "public interface Made { int LEVEL = 3; void go(); }",
                """
                class A { @InitCall(level = gen.Made.LEVEL) static void start() {} }
                class B { @InitCall static void use(@Symbol("m") java.util.Optional<gen.Made> made) {} }"""))
        .containsExactly("3 p.A.start", "6 p.B.use");
  }

  @ParameterizedTest
  @EnumSource
  void aGeneratedMacroTakesEffect(Compiler compiler) throws IOException {
    assertThat(
            build(
                compiler,
                "@InitCall(level = 2) public @interface Made {}",
                "class A { @gen.Made static void early() {} @InitCall static void late() {} }"))
        .containsExactly("2 p.A.early", "6 p.A.late");
  }

  private List<String> build(Compiler compiler, String made, String own) throws IOException {
    Path source = folder.resolve("A.java");
    Files.writeString(source, "package p; import dev.initcall.annotations.*;\n" + own);
    Path classes = Files.createDirectory(folder.resolve("classes"));
    List<Path> processors = new ArrayList<>(Product.processor());
    processors.add(generator);
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-Amade=" + Files.writeString(folder.resolve("made.txt"), made),
                "-cp",
                Product.searchPath(Product.runtime()),
                "-processorpath",
                Product.searchPath(processors),
                "-d",
                classes.toString(),
                "-s",
                classes.toString(),
                source.toString()));
    if (compiler == Compiler.JAVAC) {
      arguments.addAll(List.of("-Xlint:all,-processing", "-Werror"));
    }

    Result result = compiler.run(arguments).succeeded();

    assertThat(result.err()).isEmpty();
    return Boots.of(classes);
  }
}
