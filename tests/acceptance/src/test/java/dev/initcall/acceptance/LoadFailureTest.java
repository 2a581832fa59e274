package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.initcall.internal.message.LoadFailure;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A class that fails to load is explained by its real cause, here from the JVM's own errors. */
class LoadFailureTest extends Workbench {
  @Test
  void aTableForANewerJavaIsNotCalledDamaged() throws IOException {
    Project project = source("p", "p", "@InitCall class A { void init() {} }");
    project.compile().succeeded();
    int next = Runtime.version().feature() + 1;
    for (Path file : Project.filesIn(project.classes())) {
      if (file.toString().endsWith(".class")) {
        byte[] bytes = Files.readAllBytes(file);
        bytes[7] = (byte) (next + 44);
        Files.write(file, bytes);
      }
    }

    assertThatThrownBy(over(project.pack()).build()::boot)
        .hasMessageContainingAll("p.jar", "compiled for Java " + next, "--release " + (next - 1))
        .hasMessageNotContaining("damaged");
  }

  @Test
  void aTableInASealedPackageIsNotCalledDamaged() throws IOException {
    Project sealed = source("sealed", "p", "@InitCall class A { void init() {} }");
    Path first = Zips.pack(sealed, sealed.jar(), "Sealed: true");

    assertThatThrownBy(over(first, jar("p", "@InitCall class B { void init() {} }")).build()::boot)
        .hasMessageContainingAll("p.jar", "a sealed package")
        .hasMessageNotContaining("damaged");
  }

  @Test
  void eachWayInWhichAClassFailsHasItsOwnSentence() throws IOException {
    Project project =
        source(
            "p",
            "p",
            """
            class Gone {} class Orphan extends Gone {}
            class Throws { static { Integer.parseInt("x"); } }
            class Lib { static void old() {} } class User { static { Lib.old(); } }
            class Native { static { System.loadLibrary("absent"); } }
            class Cut {} class Moved {}""");
    project.compile().succeeded();
    source("p", "p", "class Lib {}").compile().succeeded();
    Path classes = project.classes().resolve("p");
    Files.delete(classes.resolve("Gone.class"));
    Files.write(classes.resolve("Cut.class"), new byte[3]);
    Files.move(classes.resolve("Moved.class"), classes.resolve("Elsewhere.class"));

    try (URLClassLoader loader = Project.loaderOf(project.classes())) {
      assertThat(explain("Orphan", loader)).contains("p.Gone is missing");
      assertThat(explain("Throws", loader)).contains("static initialiser");
      assertThat(explain("Throws", loader)).as("at the second try").contains("static initialiser");
      assertThat(explain("User", loader)).contains("compiled against");
      assertThat(explain("Native", loader)).contains("native library");
      assertThat(explain("Cut", loader)).contains("damaged");
      assertThat(explain("Elsewhere", loader)).contains("does not match its package");
    }
    assertThat(LoadFailure.explain(new SecurityException("no access"))).isNull();
    assertThat(LoadFailure.explain(new IOException("Could not initialize class"))).isNull();
  }

  private static String explain(String name, ClassLoader loader) {
    return LoadFailure.explain(catchThrowable(() -> Class.forName("p." + name, true, loader)));
  }
}
