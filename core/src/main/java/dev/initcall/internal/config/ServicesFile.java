package dev.initcall.internal.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.List;

/**
 * The syntax of a file in {@code META-INF/services}: one class name a line, and comments after
 * {@code #}.
 */
public final class ServicesFile {
  private ServicesFile() {}

  public static String pathOf(String type) {
    return "META-INF/services/" + type;
  }

  /** Returns the lines of a file, without a byte-order mark. */
  public static List<String> lines(String text) {
    return text.replace("\uFEFF", "").lines().toList();
  }

  /** Returns what a line names, or the empty string. It may be no valid name. */
  public static String nameOn(String line) {
    return line.split("#", -1)[0].strip();
  }

  /** Returns all that a file names, in order. */
  public static List<String> namesIn(URL file) throws IOException {
    URLConnection connection = file.openConnection();
    connection.setUseCaches(false); // A cached jar stays open for good.
    List<String> names = new ArrayList<>();
    try (InputStream in = connection.getInputStream()) {
      for (String line : lines(new String(in.readAllBytes(), UTF_8))) {
        if (!nameOn(line).isEmpty()) {
          names.add(nameOn(line));
        }
      }
    }
    return names;
  }
}
