package dev.initcall.tool.link;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.CoreAdapter;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the {@code Class-Path} in a copied jar from leading a start to an original in place of its
 * copy. The launcher names every copy, so no header needs to. A jar whose header does no harm stays
 * the same byte for byte.
 */
final class ClassPathHeaders {
  private final Map<Path, Path> originals;
  private final List<String> openEnds = new ArrayList<>();

  /** Takes the real path of the jar or folder that each copy was made from, by the copy's path. */
  ClassPathHeaders(Map<Path, Path> originals) {
    this.originals = originals;
  }

  void correct() throws BadInputException, IOException {
    for (Map.Entry<Path, Path> each : originals.entrySet()) {
      correct(each.getKey(), each.getValue());
    }
  }

  /** Returns a warning for each absent place that may bring code which no start would notice. */
  List<String> openEnds() {
    return openEnds;
  }

  private void correct(Path copy, Path original) throws BadInputException, IOException {
    Manifest manifest;
    boolean isSigned;
    try (JarFile jar = new JarFile(copy.toFile(), false)) {
      manifest = jar.getManifest();
      isSigned = jar.stream().anyMatch(file -> file.getName().matches("(?i)META-INF/[^/]+\\.SF"));
    } catch (IOException e) {
      return; // A JVM follows no header of a manifest that it cannot read.
    }
    List<String> urls = CoreAdapter.classPathOf(manifest);
    List<String> kept = new ArrayList<>();
    // The manifest of a folder meant nothing to java before the folder was packed.
    for (String url : Files.isDirectory(original) ? List.<String>of() : urls) {
      if (keeps(url, copy, original, isSigned)) {
        kept.add(url);
      }
    }
    if (manifest != null && !kept.equals(urls)) {
      rewrite(copy, manifest, kept);
    }
  }

  private boolean keeps(String url, Path copy, Path original, boolean isSigned)
      throws BadInputException, IOException {
    File before = CoreAdapter.fileNamedBy(original, url);
    // A start notices by itself a jar that is added beside the others.
    boolean isBeside = url.matches("[^/:%\\\\]+\\.jar");
    if (originals.values().stream().noneMatch(each -> each.toFile().equals(before))) {
      if (!isBeside) {
        openEnds.add(ToolMessage.OPEN_CLASS_PATH.format(original, url));
      }
      return true;
    }
    File now = originalOf(CoreAdapter.fileNamedBy(copy, url));
    boolean misleads = now == null ? url.matches("/.*|.*(\\.\\.|:).*") : !now.equals(before);
    if (misleads && isSigned) {
      throw ToolMessage.SIGNED_CLASS_PATH.refusal(original, url);
    }
    return isSigned || (isBeside && !misleads);
  }

  /** Returns null if the file is none of the copies. */
  private @Nullable File originalOf(@Nullable File file) {
    return originals.entrySet().stream()
        .filter(each -> each.getKey().toFile().equals(file))
        .map(each -> each.getValue().toFile())
        .findFirst()
        .orElse(null);
  }

  private static void rewrite(Path jar, Manifest manifest, List<String> urls) throws IOException {
    Attributes headers = manifest.getMainAttributes();
    headers.remove(Attributes.Name.CLASS_PATH);
    if (!urls.isEmpty()) {
      headers.put(Attributes.Name.CLASS_PATH, String.join(" ", urls));
    }
    // Without a version, the JDK writes none of the other headers.
    headers.putIfAbsent(Attributes.Name.MANIFEST_VERSION, "1.0");
    try (FileSystem zip = FileSystems.newFileSystem(jar);
        OutputStream out = Files.newOutputStream(zip.getPath(JarFile.MANIFEST_NAME))) {
      manifest.write(out);
    }
  }
}
