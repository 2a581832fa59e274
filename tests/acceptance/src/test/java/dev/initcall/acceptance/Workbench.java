package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Builds plugin jars, links kernels over them, and collects what they say and log. */
abstract class Workbench {
  /** Shortens the ten seconds after which a wait is reported, in a JVM of its own. */
  static final String SHORT_TIMEOUT = "-Dinitcall.internal.timeoutMillis=800";

  /** Source for such a JVM. {@code Warning.await} lasts until standard error has shown a text. */
  static final String WARNING =
      """
      class Warning {
        static final java.io.ByteArrayOutputStream SEEN = new java.io.ByteArrayOutputStream();
        @InitCall(level = InitLevel.EARLY) static void watch() { var err = System.err;
          System.setErr(new java.io.PrintStream(new java.io.OutputStream() {
            public void write(int b) { err.write(b); err.flush(); SEEN.write(b); } }, true)); }
        static void await(String text) throws Exception { while (!SEEN.toString().contains(text)) Thread.sleep(10); } }
      """;

  @TempDir Path folder;
  final List<String> said = Events.SAID;
  final List<String> logged = new CopyOnWriteArrayList<>();

  private final Logger logger = Logger.getLogger("dev.initcall");
  private final List<URLClassLoader> loaders = new ArrayList<>();
  private final Handler handler =
      new Handler() {
        @Override
        public void publish(LogRecord entry) {
          logged.add(entry.getMessage());
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
      };

  @BeforeEach
  void listen() {
    Events.reset();
    logger.setUseParentHandlers(false);
    logger.addHandler(handler);
  }

  @AfterEach
  void cleanUp() throws IOException {
    logger.removeHandler(handler);
    logger.setUseParentHandlers(true);
    for (URLClassLoader loader : loaders) {
      loader.close();
    }
  }

  Project project(String name) {
    return new Project(folder.resolve(name)).dependsOn(Product.holderOf(Events.class.getName()));
  }

  /** A jar named after its one package, whose classes can call the methods of {@link Events}. */
  Path jar(String packageName, String classes, Path... dependencies) {
    return source(packageName, packageName, classes).dependsOn(dependencies).jar();
  }

  Project source(String name, String packageName, String classes) {
    return project(name)
        .add(packageName + ".Api", "import static dev.initcall.acceptance.Events.*;" + classes);
  }

  Kernel.Builder over(Path... classPath) {
    URLClassLoader loader = Project.loaderOf(classPath);
    loaders.add(loader);
    return Kernel.builder().classLoader(loader);
  }

  static List<String> outcomes(BootReport report) {
    return report.results().stream().map(each -> each.name() + " " + each.outcome()).toList();
  }

  static void assertWatchedAreUnreachable() {
    assertThat(Events.WATCHED).isNotEmpty();
    for (int i = 0;
        i < 200 && Events.WATCHED.stream().anyMatch(each -> !each.refersTo(null));
        i++) {
      System.gc();
      // A thread that is ending, or the compiler, may hold a class until it gets a processor.
      LockSupport.parkNanos(i * 500_000L);
    }
    assertThat(Events.WATCHED).allMatch(each -> each.refersTo(null));
  }
}
