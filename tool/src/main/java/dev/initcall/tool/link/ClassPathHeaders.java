package dev.initcall.tool.link;

import dev.initcall.internal.discover.Urls;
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
 * Corrects the {@code Class-Path} header of a jar that is copied into the linked folder. A URL that
 * could lead the JVM to an original jar is dropped, since {@code launcher.jar} names every copy.
 */
final class ClassPathHeaders {
  private ClassPathHeaders() {}

  /** Returns an empty manifest for a folder, and for a jar whose manifest a JVM would ignore. */
  static Manifest manifestOf(File element) {
    try (JarFile jar = new JarFile(element, /* verify= */ false)) {
      return Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new);
    } catch (IOException e) {
      return new Manifest();
    }
  }

  /**
   * Rewrites one copied jar, if its header needs it. Returns a warning for each URL that names a
   * file which is absent now, and which core would not notice if it appeared later.
   *
   * @param originals the real path of each jar and folder, by the path of its copy
   * @param staging the folder that holds all copies
   */
  static List<String> correct(Path copy, Map<Path, Path> originals, Path staging)
      throws IOException {
    Path original = Objects.requireNonNull(originals.get(copy));
    Manifest manifest = manifestOf(copy.toFile());
    List<String> kept = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    // A class folder yields no URL, so a header that java ignored there is dropped from its jar.
    for (String url : Urls.inClassPath(manifestOf(original.toFile()))) {
      // Core notices a jar that is added to lib later, so the bare name of a jar is safe.
      boolean isBareName = url.matches("[^/:%\\\\]+\\.jar");
      Path oldTarget = fileNamedBy(original, url);
      Path newTarget = fileNamedBy(copy, url);
      if (newTarget == null || !originals.containsValue(oldTarget)) { // The target was not copied.
        kept.add(url);
        if (!isBareName) {
          warnings.add(ToolMessage.OPEN_CLASS_PATH.format(original, url));
        }
        continue;
      }
      Path copiedThere = originals.get(newTarget);
      boolean namesWrongCopy = copiedThere != null && !copiedThere.equals(oldTarget);
      boolean misleads = namesWrongCopy || !newTarget.startsWith(staging);
      if (misleads && isSigned(copy)) {
        throw ToolMessage.SIGNED_CLASS_PATH.refusal(original, url);
      } else if (!misleads && (isBareName || isSigned(copy))) {
        kept.add(url);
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
    try (JarFile jar = new JarFile(file.toFile(), /* verify= */ false)) {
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
