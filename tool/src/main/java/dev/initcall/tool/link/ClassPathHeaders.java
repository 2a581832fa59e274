package dev.initcall.tool.link;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.CoreAdapter;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/**
 * Keeps the {@code Class-Path} in a copied jar from leading a start to code that was not linked.
 * The launcher names every jar, so no copy needs the header.
 */
final class ClassPathHeader {
  private ClassPathHeader() {}

  /**
   * Removes the header from those copies where it misleads, and leaves the others byte for byte.
   *
   * @param originals the jar or folder that each copy was made from, by the path of the copy
   */
  static void removeMisleading(Map<Path, Path> originals) throws BadInputException, IOException {
    for (Map.Entry<Path, Path> each : originals.entrySet()) {
      Path copy = each.getKey();
      Manifest manifest;
      boolean isSigned;
      try (JarFile jar = new JarFile(copy.toFile(), false)) {
        manifest = jar.getManifest();
        isSigned = jar.stream().anyMatch(file -> file.getName().matches("(?i)META-INF/[^/]+\\.SF"));
      } catch (IOException e) {
        continue; // A JVM follows no header of a manifest that it cannot read.
      }
      for (String word : CoreAdapter.classPathOf(manifest)) {
        boolean misleads = mayLeaveFolder(word) || namesAnotherJar(word, copy, originals);
        if (isSigned && misleads) {
          throw ToolMessage.SIGNED_CLASS_PATH.refusal(each.getValue(), word);
        }
        // A start notices a file that is added later only if it is a jar beside the others.
        if (!isSigned && (misleads || !word.matches("[^/]+\\.jar"))) {
          removeFrom(copy, Objects.requireNonNull(manifest));
          break;
        }
      }
    }
  }

  private static boolean mayLeaveFolder(String url) {
    return url.startsWith("/") || url.contains("..") || url.matches(".*[:%\\\\].*");
  }

  private static boolean namesAnotherJar(String url, Path copy, Map<Path, Path> originals) {
    // The name of every copy is ASCII, and this JVM may have no path for other letters.
    Path named =
        url.matches("[\\w./-]+") ? originals.get(copy.resolveSibling(url).normalize()) : null;
    Path original = Objects.requireNonNull(originals.get(copy));
    return named != null && !named.equals(original.resolveSibling(url).normalize());
  }

  private static void removeFrom(Path jar, Manifest manifest) throws IOException {
    manifest.getMainAttributes().remove(Attributes.Name.CLASS_PATH);
    // Without a version, the JDK writes none of the other headers.
    manifest.getMainAttributes().putIfAbsent(Attributes.Name.MANIFEST_VERSION, "1.0");
    try (FileSystem zip = FileSystems.newFileSystem(jar);
        OutputStream out = Files.newOutputStream(zip.getPath(JarFile.MANIFEST_NAME))) {
      manifest.write(out);
    }
  }
}
