package dev.initcall.internal.module;

import dev.initcall.internal.discover.Urls;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;

/** Reads manifests, also as an editor saves them. */
final class Manifests {
  static final String PREFIX = "Initcall-";

  private Manifests() {}

  static Manifest ofJar(JarFile jar) throws IOException {
    ZipEntry entry = jar.getEntry(JarFile.MANIFEST_NAME);
    if (entry == null) {
      return new Manifest();
    }
    try (InputStream in = jar.getInputStream(entry)) {
      return parse(in.readNBytes((int) Math.min(entry.getSize(), Integer.MAX_VALUE)));
    }
  }

  static Manifest ofFolder(Path folder) throws IOException {
    Path file = folder.resolve(JarFile.MANIFEST_NAME);
    return Files.exists(file) ? parse(Files.readAllBytes(file)) : new Manifest();
  }

  private static Manifest parse(byte[] file) throws IOException {
    // This charset keeps every byte, even where a line break has split a character.
    String text = new String(file, StandardCharsets.ISO_8859_1);
    text = text.startsWith("\u00ef\u00bb\u00bf") ? text.substring(3) : text;
    text += "\n"; // The JDK drops a last line that has no line break.
    if (text.contains("nitcall-") || text.contains("NITCALL-")) {
      refuseLostAttributes(text);
    }
    return new Manifest(new ByteArrayInputStream(text.getBytes(StandardCharsets.ISO_8859_1)));
  }

  static boolean seals(Manifest manifest, String packageName) {
    Attributes own = manifest.getAttributes(packageName.replace('.', '/').concat("/"));
    String value = own == null ? null : own.getValue(Attributes.Name.SEALED);
    return Boolean.parseBoolean(
        value != null ? value : manifest.getMainAttributes().getValue(Attributes.Name.SEALED));
  }

  /** Returns the files that {@code Class-Path} names. Other kinds of URL get a warning. */
  static List<Path> classPath(Path source, Manifest manifest, List<String> warnings) {
    List<Path> paths = new ArrayList<>();
    for (String word : Urls.inClassPath(manifest)) {
      try {
        File file = Urls.fileOf(new URL(source.toAbsolutePath().normalize().toUri().toURL(), word));
        if (file == null) {
          throw new MalformedURLException(word);
        }
        paths.add(file.toPath());
      } catch (MalformedURLException | InvalidPathException e) {
        warnings.add(ModuleMessage.MODULE_LIBRARY.format(source, word, "it is not a local file"));
      }
    }
    return paths;
  }

  /** The JDK keeps only the last of two values, and gives what follows a blank line to an entry. */
  private static void refuseLostAttributes(String text) throws IOException {
    Set<String> seen = new HashSet<>();
    boolean inMainSection = true;
    for (int start = 0, end; start < text.length(); start = end + 1) {
      end = text.indexOf('\n', start);
      String line = text.substring(start, end);
      inMainSection &= !line.isEmpty() && !line.equals("\r");
      int colon = line.indexOf(':');
      if (colon > 0 && line.regionMatches(true, 0, PREFIX, 0, PREFIX.length())) {
        String name = line.substring(0, colon);
        if (!inMainSection) {
          throw new IOException("its manifest has " + name + " below a blank line");
        }
        if (!seen.add(name.toLowerCase(Locale.ROOT))) {
          throw new IOException("its manifest has " + name + " twice");
        }
      }
    }
  }
}
