package dev.initcall.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs real processes on the JDK that runs the tests. */
public final class Jvm {
  private static final long TIMEOUT_MINUTES = 5;

  private Jvm() {}

  /**
   * Runs {@code java} with the given jars and folders and then the runtime on the class path.
   *
   * @param arguments JVM options, the main class, and its arguments
   */
  public static Result run(List<Path> classPath, String... arguments) {
    List<Path> all = new ArrayList<>(classPath);
    all.addAll(Product.runtime());
    List<String> command = new ArrayList<>(List.of("-cp", Product.searchPath(all)));
    command.addAll(List.of(arguments));
    return java(command);
  }

  public static Result java(List<String> arguments) {
    List<String> command = new ArrayList<>(List.of(tool("java"), "-XX:TieredStopAtLevel=1"));
    command.addAll(arguments);
    return execute(new ProcessBuilder(command));
  }

  /** The path of a program in this JDK. */
  public static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  /** Runs any process to its end; one that hangs fails the test. */
  public static Result execute(ProcessBuilder builder) {
    try {
      Path out = Files.createTempFile("out", ".txt");
      Path err = Files.createTempFile("err", ".txt");
      Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      try {
        process.getOutputStream().close();
        if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
          throw new AssertionError("hangs: " + builder.command() + "\n" + read(out) + read(err));
        }
        return new Result(process.exitValue(), read(out), read(err));
      } finally {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
