package dev.initcall.internal.discover;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** Reads URLs as a class loader does, which accepts more than {@link java.net.URI} does. */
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

  /** Returns the local URLs in a jar's {@code Class-Path}. A loader ignores the remote ones. */
  static List<URL> namedBy(File jar, Manifest manifest) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (String word : inClassPath(manifest)) {
      try {
        URL url = new URL(jar.toURI().toURL(), word);
        if (url.getProtocol().equals("file")) {
          urls.add(url);
        }
      } catch (MalformedURLException e) {
        throw new IOException("its Class-Path has no valid URL: " + e.getMessage(), e);
      }
    }
    return urls;
  }

  /** Returns {@code file:a.jar} for {@code jar:file:a.jar!/}, and any other URL as it is. */
  public static URL withoutJarScheme(URL url) {
    String inner = url.getFile();
    try {
      boolean isWholeJar =
          url.getProtocol().equals("jar") && inner.startsWith("file:") && inner.endsWith("!/");
      URL jar = isWholeJar ? new URL(inner.substring(0, inner.length() - "!/".length())) : url;
      // In jar:file:a.jar!/lib/b.jar!/, the path is that of a jar inside a jar, and of no file.
      File file = fileOf(jar);
      return jar.getFile().contains("!/") && (file == null || !file.exists()) ? url : jar;
    } catch (MalformedURLException e) {
      return url;
    }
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
