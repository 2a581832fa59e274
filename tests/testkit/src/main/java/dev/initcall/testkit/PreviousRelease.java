package dev.initcall.testkit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The jars of release 0.2.0, in a checkout that {@code .ci/build-previous} has built. */
public record PreviousRelease(Path checkout) {
  public static final String VERSION = "0.2.0";

  /** The system property that names the checkout. */
  public static final String PROPERTY = "previous";

  /** Tags the tests that need the checkout. */
  public static final String TAG = "previous-release";

  /**
   * The release that {@link #PROPERTY} names. Whether it is there shows when a jar is asked for.
   */
  public static PreviousRelease named() {
    return new PreviousRelease(Path.of(System.getProperty(PROPERTY, "")).toAbsolutePath());
  }

  public Path annotations() {
    return jarOf("annotations");
  }

  public Path core() {
    return jarOf("core");
  }

  public Path processor() {
    return jarOf("processor");
  }

  /** The jar for {@code java -jar}. */
  public Path tool() {
    return existing("tool/target/initcall.jar");
  }

  /** What an application needs to run. */
  public List<Path> runtime() {
    return List.of(annotations(), core(), Product.classGraph());
  }

  private Path jarOf(String module) {
    return existing(module + "/target/initcall-" + module + "-" + VERSION + ".jar");
  }

  private Path existing(String name) {
    Path jar = checkout.resolve(name);
    if (!Files.exists(jar)) {
      throw new IllegalStateException(
          "%s is missing; run .ci/build-previous FOLDER, and give Maven -D%s=FOLDER as an absolute path"
              .formatted(jar, PROPERTY));
    }
    return jar;
  }
}
