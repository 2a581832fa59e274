package dev.initcall.internal.discover;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URL;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** Reads URLs as a class loader does, which takes more than {@link java.net.URI} allows. */
public final class Urls {
  private Urls() {}

  /** Returns the URLs in a manifest's {@code Class-Path}, which are relative to its jar. */
  public static List<String> inClassPath(@Nullable Manifest manifest) {
    String value =
        manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
    List<String> urls = new ArrayList<>();
    for (StringTokenizer words = new StringTokenizer(value == null ? "" : value);
        words.hasMoreTokens(); ) {
      urls.add(words.nextToken());
    }
    return urls;
  }

  /** Returns the local file that a URL names, or null if it names none. */
  public static @Nullable File fileOf(URL url) {
    String host = url.getHost();
    if (!url.getProtocol().equals("file")
        || !(host == null || host.isEmpty() || host.equalsIgnoreCase("localhost"))) {
      return null;
    }
    try {
      return new File(decode(url.getFile()));
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  /** Replaces each {@code %} escape. URLDecoder alone would also read "+" as a space. */
  public static String decode(String escaped) {
    return URLDecoder.decode(escaped.replace("+", "%2B"), UTF_8);
  }
}
