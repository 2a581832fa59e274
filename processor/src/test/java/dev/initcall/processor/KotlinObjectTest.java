package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.format.Row;
import dev.initcall.testkit.Project;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaCompiler.CompilationTask;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The sources here have the shape of the stubs that kapt hands to a processor. */
class KotlinObjectTest {
  private static final String SINGLETON =
      "final class Cache { public static final Cache INSTANCE = new Cache(); private Cache() {} void init() {} }";

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void everyRowOfAnObjectGivesItsInstance(Route route) throws Throwable {
    Project project =
        kotlin().add("p.Cache", "@InitCall @Section(\"s\") @kotlin.Metadata public " + SINGLETON);

    try (Compiled compiled = route.build(project)) {
      Object instance = compiled.loader.loadClass("p.Cache").getField("INSTANCE").get(null);
      assertThat(compiled.rows()).hasSize(2).allMatch(Row::isObject);
      for (int row = 0; row < 2; row++) {
        assertThat(new Compiled.Served(compiled.tables.get(0), row).value()).isSameAs(instance);
      }
    }
  }

  @Test
  void aCompanionIsReadFromItsOuterClass() throws IOException {
    Project project =
        kotlin()
            .add(
                "p.Usb",
                """
                @kotlin.Metadata class Usb {
                  public static final Factory Factory = new Factory();
                  @InitCall @kotlin.Metadata static class Factory { private Factory() {} void init() {} }
                }""");
    project.compile().succeeded();

    assertThat(Boots.of(project.classes())).containsExactly("6 p.Usb.Factory");
  }

  /** {@code initcall index} runs the processor over class files, perhaps without kotlin-stdlib. */
  @Test
  void classFilesAreReadWithoutKotlinsOwnAnnotations() throws IOException {
    Project project =
        kotlin()
            .withoutProcessor()
            .add("kotlin.jvm.JvmStatic", "public @interface JvmStatic {}")
            .add("p.Cache", "@InitCall @kotlin.Metadata(k = 1) public " + SINGLETON)
            .add(
                "p.Usb",
                "class Usb { @InitCall static void start() {} static class Companion { @InitCall @kotlin.jvm.JvmStatic void start() {} } }");
    project.compile().succeeded();
    Files.delete(project.classes().resolve("kotlin/Metadata.class"));
    Files.delete(project.classes().resolve("kotlin/jvm/JvmStatic.class"));
    String classes = project.classes().toString();
    String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");
    List<String> options = List.of("-cp", classPath, "-d", classes);
    StringWriter said = new StringWriter();
    CompilationTask javac =
        ToolProvider.getSystemJavaCompiler()
            .getTask(said, null, null, options, List.of("p.Cache", "p.Usb"), null);
    javac.setProcessors(List.of(new InitCallProcessor()));

    assertThat(javac.call()).as(said::toString).isTrue();
    assertThat(said.toString()).doesNotContain("last round");
    assertThat(Boots.of(project.classes())).containsExactly("6 p.Cache", "6 p.Usb.start");
  }

  @Test
  void aJavaSingletonIsNoObject() {
    assertThat(kotlin().add("p.Cache", "@InitCall " + SINGLETON).compile().err())
        .contains("[InitCallNoConstructor]");
  }

  @ParameterizedTest
  @EnumSource
  void aMethodOfAScalaObjectRunsOnce(Route route) throws IOException {
    Project project =
        new Project(folder)
            .add("p.Usb", "public final class Usb { @InitCall public static void start() {} }")
            .add("p.Usb$", "public final class Usb$ { @InitCall public void start() {} }");

    try (Compiled compiled = route.build(project)) {
      assertThat(compiled.rows()).map(Row::name).containsExactly("p.Usb.start");
    }
  }

  private Project kotlin() {
    return new Project(folder)
        .add("kotlin.Metadata", "public @interface Metadata { int k() default 1; }");
  }
}
