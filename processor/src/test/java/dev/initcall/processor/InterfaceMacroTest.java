package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An {@code @Inherited} macro on an interface of one jar registers classes of another. */
class InterfaceMacroTest {
  private static Path api;
  @TempDir Path folder;

  @BeforeAll
  static void buildApi(@TempDir Path shared) {
    api =
        new Project(shared.resolve("api"))
            .add(
                "api.Driver",
                "@java.lang.annotation.Inherited public @interface Driver { @AliasFor(annotation = InitCall.class) int level(); }")
            .add("api.Port", "@Driver(level = 2) public interface Port { default void init() {} }")
            .add("api.Fast", "@Driver(level = 3) public interface Fast extends Port {}")
            .add("api.Twin", "@Driver(level = 2) public interface Twin {}")
            .add("api.Other", "@Driver(level = 5) public interface Other {}")
            .jar();
  }

  @ParameterizedTest
  @EnumSource
  void everyConcreteNamedClassIsRegisteredOnceByTheMostSpecificMacro(Compiler compiler)
      throws IOException {
    Project project =
        project(compiler)
            .add(
                "p.Plain",
                "class Plain implements api.Port { Object unnamed = new api.Port() {}; }")
            .add("p.Sub", "class Sub extends Plain {}")
            .add("p.Wide", "interface Wide extends api.Port {}")
            .add("p.Base", "abstract class Base implements Cloneable, Wide {}")
            .add("p.Deep", "class Deep extends Base implements api.Twin {}")
            .add("p.Rec", "record Rec() implements Wide {}")
            .add("p.Diamond", "class Diamond implements api.Port, api.Fast {}")
            .add("p.Own", "@api.Driver(level = 4) class Own implements api.Port, api.Other {}");

    assertThat(project.compile().succeeded().err()).doesNotContain("[InitCall");
    assertThat(Boots.of(project.classes(), api))
        .containsExactly("2 p.Deep", "2 p.Plain", "2 p.Rec", "2 p.Sub", "3 p.Diamond", "4 p.Own");
  }

  @ParameterizedTest
  @EnumSource
  void unrelatedInterfacesThatDisagreeAreRefused(Compiler compiler) {
    Project project = project(compiler).add("p.A", "class A implements api.Port, api.Other {}");

    assertThat(project.compile().err()).contains("A.java:1: error: [InitCallMacroConflict]");
  }

  @ParameterizedTest
  @EnumSource
  void anEnumIsToldThatItIsNotRegistered(Compiler compiler) {
    Project project = project(compiler).add("p.A", "enum A implements api.Port { ONE }");

    assertThat(project.compile().succeeded().err())
        .contains("A.java:1: warning: [InitCallNotInherited]");
  }

  private Project project(Compiler compiler) {
    return new Project(folder).compiler(compiler).dependsOn(api);
  }
}
