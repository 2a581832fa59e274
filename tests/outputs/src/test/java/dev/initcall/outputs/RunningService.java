package dev.initcall.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The service in a process of its own, and a client. It is killed if it outlives its test. */
final class RunningService implements AutoCloseable {
  private static final String LISTENING = "listening on ";
  private static final Pattern ANSWER =
      Pattern.compile("(?si)HTTP/1.1 (\\d+).*?content-type: ([^;]+).*?\r\n\r\n(.*)\n");

  private final Process process;
  private final BufferedReader output;
  private final List<String> lines = new ArrayList<>();
  private final URI address;

  RunningService(ProcessBuilder command) throws IOException {
    process = command.redirectErrorStream(true).start();
    output = process.inputReader(UTF_8);
    CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(this::close);
    address = URI.create(awaitLine(LISTENING).substring(LISTENING.length()));
  }

  /** Returns the first line that starts with the text, and waits for it if need be. */
  String awaitLine(String start) throws IOException {
    for (int i = 0; ; i++) {
      if (i == lines.size()) {
        String line = output.readLine();
        if (line == null) {
          throw new AssertionError("ended without \"" + start + "\":\n" + String.join("\n", lines));
        }
        lines.add(line);
      }
      if (lines.get(i).startsWith(start)) {
        return lines.get(i);
      }
    }
  }

  /** Returns the status, the content type and the body. */
  String get(String path) throws IOException {
    return ask("GET " + path, "");
  }

  /** Returns what {@link #get} does. */
  String post(String path, String body) throws IOException {
    return ask("POST " + path, body);
  }

  URI address() {
    return address;
  }

  /** Sends SIGTERM. */
  void terminate() {
    process.toHandle().destroy();
  }

  /** Waits for the end, and returns all that the service has printed. */
  List<String> awaitEnd() throws InterruptedException {
    output.lines().forEach(lines::add);
    process.waitFor();
    return lines;
  }

  @Override
  public void close() {
    process.toHandle().destroyForcibly();
  }

  /** Uses a plain socket, since the JDK's clients would repeat a request that failed. */
  private String ask(String request, String body) throws IOException {
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      String head = request + " HTTP/1.0\r\nContent-Length: " + body.getBytes(UTF_8).length;
      socket.getOutputStream().write((head + "\r\n\r\n" + body).getBytes(UTF_8));
      Matcher answer = ANSWER.matcher(new String(socket.getInputStream().readAllBytes(), UTF_8));
      if (!answer.matches()) {
        throw new IOException("no answer to " + request);
      }
      return answer.group(1) + " " + answer.group(2) + " " + answer.group(3);
    }
  }
}
