package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host that initcall does not know by name runs a program in its own JVM. */
class LauncherTest {
  @TempDir Path folder;

  @Test
  void exitCallsRunAtExitThoughTheLoaderIsClosedAndTheThreadGroupDestroyed() {
    Path program =
        new Project(folder.resolve("program"))
            .add(
                "app.Program",
                """
                public class Program implements Runnable {
                  public void run() { Registry.runAll(); }
                  @InitCall static void start() {}
                  @ExitCall static void stop() { System.out.println("stop"); }
                  @ExitCall static void fail() { throw new IllegalStateException("no disk"); }
                }""")
            .jar();
    Path launcher =
        new Project(folder.resolve("launcher"))
            .withoutProcessor()
            .write(
                "Launcher.java",
                """
                import java.net.*;
                public class Launcher {
                  public static void main(String[] jars) throws Exception {
                    URL[] urls = new URL[jars.length];
                    for (int i = 0; i < urls.length; i++) urls[i] = new java.io.File(jars[i]).toURI().toURL();
                    ThreadGroup group = new ThreadGroup("guest");
                    try (URLClassLoader loader = new URLClassLoader(urls)) {
                      Object program = loader.loadClass("app.Program").getConstructor().newInstance();
                      new Thread(group, (Runnable) program).start();
                      while (group.activeCount() > 0) Thread.sleep(10);
                    }
                    group.destroy();
                  }
                }""")
            .jar();
    List<String> command =
        new ArrayList<>(List.of("-cp", launcher.toString(), "Launcher", program.toString()));
    Product.runtime().forEach(jar -> command.add(jar.toString()));

    Result result = Jvm.java(command).succeeded();

    assertThat(result.lines()).containsExactly("stop");
    assertThat(result.err())
        .containsPattern("\\[InitCallStepFailed] exit call app.Program.fail .*no disk")
        .doesNotContain("NoClassDefFoundError");
  }
}
