package dev.initcall.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A JVM whose output is read while it runs. It is killed if it outlives its test. */
final class Running implements AutoCloseable {
  private static final long TIMEOUT_MINUTES = 2;

  private final Process process;
  private final BufferedReader output;
  private final List<String> lines = new ArrayList<>();

  Running(List<Path> classPath, String... arguments) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            Jvm.tool("java"), "-XX:TieredStopAtLevel=1", "-cp", Product.searchPath(classPath));
    builder.command().addAll(List.of(arguments));
    process = builder.redirectErrorStream(true).start();
    output = process.inputReader(UTF_8);
    CompletableFuture.delayedExecutor(TIMEOUT_MINUTES, TimeUnit.MINUTES).execute(this::close);
  }

  void awaitLine(String text) throws IOException {
    for (String line = output.readLine(); line != null; line = output.readLine()) {
      lines.add(line);
      if (line.contains(text)) {
        return;
      }
    }
    throw new AssertionError("ended without \"" + text + "\":\n" + String.join("\n", lines));
  }

  /** Ends the JVM as Ctrl+C does, and returns all that it has printed. */
  List<String> stop() {
    process.toHandle().destroy();
    output.lines().forEach(lines::add);
    return lines;
  }

  @Override
  public void close() {
    process.toHandle().destroyForcibly();
  }
}
