package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.util.Map;

/** The ways from source to a table. */
enum Route {
  JAVAC(Compiler.JAVAC),
  ECJ(Compiler.ECJ),
  SCAN(Compiler.JAVAC),
  /** Each compiler reads all entries from class files, as in a partial rebuild. */
  JAVAC_AGAIN(Compiler.JAVAC),
  ECJ_AGAIN(Compiler.ECJ);

  private final Compiler compiler;

  Route(Compiler compiler) {
    this.compiler = compiler;
  }

  /** Compiles a project whose entries are in the package {@code p}. */
  Compiled build(Project project) throws IOException {
    project.compiler(compiler).add("z.Unrelated", "class Unrelated {}").compile().succeeded();
    if (this == JAVAC_AGAIN || this == ECJ_AGAIN) {
      Map<String, String> clean = Boots.output(project);
      project.compile("z.Unrelated").succeeded();
      assertThat(Boots.output(project)).isEqualTo(clean);
    }
    return new Compiled(this == SCAN, project.classes());
  }
}
