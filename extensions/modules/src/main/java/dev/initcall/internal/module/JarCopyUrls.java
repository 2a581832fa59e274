package dev.initcall.internal.module;

import dev.initcall.internal.discover.Urls;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collections;
import java.util.Objects;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/**
 * The URLs of a module's resources. They are spelt like any {@code jar:} URL of the original, but
 * read the copy. The JDK's own would keep the jar open for good, and serve it to later versions.
 */
final class JarCopyUrls extends URLStreamHandler {
  private final JarCopy jar;
  private final String root;
  private final String firstName;

  private JarCopyUrls(JarCopy jar, String firstName) {
    this.firstName = firstName;
    this.jar = jar;
    root = jar.location + "!/";
  }

  static URL of(JarCopy jar, String name) {
    JarCopyUrls handler = new JarCopyUrls(jar, name);
    try {
      String escaped = new URI(null, null, "/./" + name, null).toASCIIString().substring(3);
      return new URL("jar", "", -1, handler.root + escaped, handler);
    } catch (URISyntaxException | MalformedURLException e) {
      throw new IllegalArgumentException(name, e);
    }
  }

  /**
   * Takes the jar of a resource out of the JDK's cache, which closing the cached {@link JarFile}
   * does. A jar that the host has too stays, since the host may be reading from it.
   */
  static void closeCached(URL resource, String name, ClassLoader host) {
    String text = resource.toString();
    try {
      if (Collections.list(host.getResources(name)).stream()
          .map(URL::toString)
          .noneMatch(text::equals)) {
        URL whole = new URL(text.substring(0, text.indexOf("!/") + 2));
        ((JarURLConnection) whole.openConnection()).getJarFile().close();
      }
    } catch (IOException e) {
      // The jar was not in the cache, and is no longer on the disk.
    }
  }

  @Override
  protected String toExternalForm(URL url) {
    jar.noteSpelledOut(firstName);
    return super.toExternalForm(url);
  }

  /** Resolves a URL against one of ours, by the JDK's rules for {@code jar:} URLs. */
  @Override
  protected void parseURL(URL url, String spec, int start, int limit) {
    try {
      URL context = new URL("jar:" + (url.getFile() == null ? root : url.getFile()));
      String file = new URL(context, spec.substring(0, limit)).getFile();
      setURL(url, "jar", "", -1, null, null, file, null, url.getRef());
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  @Override
  protected URLConnection openConnection(URL url) throws IOException {
    if (!url.getFile().startsWith(root)) {
      return new URL(url.toString()).openConnection();
    }
    String escaped = url.getFile().substring(root.length());
    return new Connection(url, Urls.decode(escaped));
  }

  private final class Connection extends JarURLConnection {
    private final String name;

    Connection(URL url, String name) throws MalformedURLException {
      super(url);
      this.name = name;
    }

    @Override
    public void connect() throws IOException {
      if (!name.isEmpty() && !jar.holds(name)) {
        throw new FileNotFoundException(url.toString());
      }
    }

    @Override
    public InputStream getInputStream() throws IOException {
      return jar.open(name);
    }

    @Override
    public JarFile getJarFile() {
      return jar.jarFile();
    }

    @Override
    public @Nullable String getEntryName() {
      return name.isEmpty() ? null : name;
    }

    @Override
    public long getContentLengthLong() {
      return jar.sizeOf(name);
    }

    @Override
    public String getContentType() {
      return Objects.requireNonNullElse(guessContentTypeFromName(name), "content/unknown");
    }

    @Override
    public long getLastModified() {
      return jar.path.toFile().lastModified();
    }
  }
}
