package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code service = true} lists a class for a plain {@link ServiceLoader}. */
class ProviderListsTest {
  private static final String PROVIDER =
      "@Section(type = Runnable.class, service = true) public class %s implements Runnable { public void run() {} }";

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void theUsersLinesStayWhileOursComeAndGo(Compiler compiler) throws IOException {
    Project project =
        new Project(folder)
            .compiler(compiler)
            .add("p.A", PROVIDER.formatted("A"))
            .add("p.B", PROVIDER.formatted("B"))
            .add(
                "p.C",
                "public class C { "
                    + PROVIDER.formatted("In").replace("class In", "static class In")
                    + " }");
    Path file =
        Files.createDirectories(project.classes().resolve("META-INF/services"))
            .resolve("java.lang.Runnable");
    Files.writeString(file, "\uFEFF# mine\r\n p.B # too");

    assertThat(project.compile().succeeded().err())
        .contains("[InitCallServiceFileMixed]", "does not list p.A, p.C$In;");
    project.compile("p.B").succeeded();
    try (URLClassLoader loader = Project.loaderOf(project.classes())) {
      assertThat(ServiceLoader.load(Runnable.class, loader))
          .map(each -> each.getClass().getName())
          .containsExactly("p.B", "p.A", "p.C$In");
    }

    project.add("p.A", "class A {}").add("p.B", "class B {}").compile("p.A", "p.B").succeeded();
    assertThat(file)
        .content()
        .startsWith("# mine\n p.B # too\n")
        .contains("\np.C$In\n")
        .doesNotContain("p.A");
  }

  @ParameterizedTest
  @EnumSource
  void theFileGoesWithItsLastProvider(Compiler compiler) {
    Project project = new Project(folder).compiler(compiler).add("p.A", PROVIDER.formatted("A"));
    Path file = project.classes().resolve("META-INF/services/java.lang.Runnable");
    project.compile().succeeded();
    assertThat(project.compile().succeeded().err()).doesNotContain("[InitCall");
    assertThat(file).content().contains("\np.A\n");

    project.add("p.A", "class A {}").compile().succeeded();

    assertThat(file).doesNotExist();
  }

  @Test
  void aLineThatTheUserHasSinceWrittenStaysWhenTheAnnotationGoes() throws IOException {
    Project project = new Project(folder).add("p.A", PROVIDER.formatted("A"));
    project.compile().succeeded();
    Path file =
        Files.writeString(
            project.classes().resolve("META-INF/services/java.lang.Runnable"),
            "p.A\n",
            StandardOpenOption.APPEND);

    project.add("p.A", "class A {}").compile().succeeded();

    assertThat(file).hasContent("p.A");
  }

  @Test
  void aNamedModuleIsToldItsProvidesLine() {
    Project project =
        new Project(folder)
            .options("--module-path", Product.annotations().toString())
            .write(
                "p/A.java",
                "package p; import dev.initcall.annotations.*;" + PROVIDER.formatted("A"));
    String module = "module m { requires dev.initcall.annotations; %s }";
    String line = "provides java.lang.Runnable with p.A;";

    assertThat(project.write("module-info.java", module.formatted("")).compile().err())
        .contains("A.java:1: error: [InitCallServiceNotProvided]", line);
    project.write("module-info.java", module.formatted(line)).compile().succeeded();
  }

  @Test
  void anotherWriterOfTheFileIsNamed() throws IOException {
    Project writer =
        new Project(folder.resolve("writer"))
            .withoutProcessor()
            .add(
                "w.Writer",
                """
        import javax.annotation.processing.*;
        @SupportedAnnotationTypes("*") public class Writer extends AbstractProcessor {
          boolean done;
          public boolean process(Set<? extends javax.lang.model.element.TypeElement> a, RoundEnvironment r) {
            try {
              if (!done) processingEnv.getFiler().createResource(javax.tools.StandardLocation.CLASS_OUTPUT, "", "META-INF/services/java.lang.Runnable").openWriter().close();
            } catch (java.io.IOException e) { throw new Error(e); }
            done = true;
            return false;
          }
        }""");
    List<Path> processors = new ArrayList<>(Product.processor());
    processors.add(writer.jar());
    Project project = new Project(folder.resolve("project")).add("p.A", PROVIDER.formatted("A"));

    Result result =
        Compiler.JAVAC.run(
            List.of(
                "-cp",
                Product.searchPath(Product.runtime()),
                "-processorpath",
                Product.searchPath(processors),
                "-processor",
                "w.Writer,dev.initcall.processor.InitCallProcessor",
                "-d",
                Files.createDirectories(project.classes()).toString(),
                project.sources().resolve("p/A.java").toString()));

    assertThat(result.err())
        .contains("error: [InitCallServiceContested]", "META-INF/services/java.lang.Runnable");
  }

  @Test
  void autoServiceIsNamedBeforeItWrites() {
    Project project =
        new Project(folder)
            .add(
                "com.google.auto.service.AutoService",
                "public @interface AutoService { Class<?>[] value(); }")
            .add("p.A", PROVIDER.formatted("A"))
            .add("p.B", "@com.google.auto.service.AutoService(Runnable.class) class B {}");

    assertThat(project.compile().err()).contains("A.java:1: error: [InitCallServiceContested]");
  }
}
