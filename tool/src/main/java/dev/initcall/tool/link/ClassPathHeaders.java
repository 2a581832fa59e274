package dev.initcall.tool.link;

import dev.initcall.internal.discover.Urls;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the {@code Class-Path} of a copied jar from leading the JVM to an original jar in place of
 * its copy. The launcher names every copy, so such a URL can be dropped. A jar whose header does no
 * harm stays the same byte for byte.
 */
final class ClassPathHeaders {
  private ClassPathHeaders() {}

  /** Returns an empty manifest for a folder, and for a jar whose manifest a JVM would ignore. */
  static Manifest manifestOf(File element) {
    try (JarFile jar = new JarFile(element, false)) {
      return Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new);
    } catch (IOException e) {
      return new Manifest();
    }
  }

  /**
   * Corrects the header of one copy. Returns a warning for each URL whose file is absent now, and
   * could bring code later without a start noticing it.
   *
   * @param originals the real path of each jar and folder, by the path of its copy
   * @param staging the folder that holds all copies
   */
  static List<String> correct(Path copy, Map<Path, Path> originals, Path staging)
      throws BadInputException, IOException {
    Path original = Objects.requireNonNull(originals.get(copy));
    Manifest manifest = manifestOf(copy.toFile());
    List<String> kept = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    // This is empty for a folder, whose manifest meant nothing to java before it was packed.
    for (String url : Urls.inClassPath(manifestOf(original.toFile()))) {
      // A start notices by itself a jar that is added beside the others.
      boolean isBeside = url.matches("[^/:%\\\\]+\\.jar");
      Path before = fileNamedBy(original, url);
      Path now = fileNamedBy(copy, url);
      if (before == null || now == null || !originals.containsValue(before)) {
        kept.add(url);
        if (!isBeside) {
          warnings.add(ToolMessage.OPEN_CLASS_PATH.format(original, url));
        }
        continue;
      }
      boolean isHarmless =
          now.startsWith(staging) && originals.getOrDefault(now, before).equals(before);
      if (isHarmless && (isBeside || isSigned(copy))) {
        kept.add(url);
      } else if (isSigned(copy)) {
        throw ToolMessage.SIGNED_CLASS_PATH.refusal(original, url);
      }
    }
    if (!kept.equals(Urls.inClassPath(manifest))) {
      rewrite(copy, manifest, kept);
    }
    return warnings;
  }

  /** Returns the real path that a URL in a jar's header names, or null if it is remote. */
  private static @Nullable Path fileNamedBy(Path jar, String url) throws IOException {
    File file = Urls.fileOf(new URL(jar.toUri().toURL(), url));
    return file == null ? null : file.getCanonicalFile().toPath();
  }

  private static boolean isSigned(Path file) throws IOException {
    try (JarFile jar = new JarFile(file.toFile(), false)) {
      return jar.stream().anyMatch(entry -> entry.getName().matches("(?i)META-INF/[^/]+\\.SF"));
    }
  }

  private static void rewrite(Path jar, Manifest manifest, List<String> urls) throws IOException {
    Attributes headers = manifest.getMainAttributes();
    headers.put(Attributes.Name.CLASS_PATH, String.join(" ", urls));
    // Without a version, the JDK writes none of the other headers.
    headers.putIfAbsent(Attributes.Name.MANIFEST_VERSION, "1.0");
    try (FileSystem zip = FileSystems.newFileSystem(jar);
        OutputStream out = Files.newOutputStream(zip.getPath(JarFile.MANIFEST_NAME))) {
      manifest.write(out);
    }
  }
}
