package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.format.Row;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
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
    return new Project(folder).add("kotlin.Metadata", "public @interface Metadata {}");
  }
}
