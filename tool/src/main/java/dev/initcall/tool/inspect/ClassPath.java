package dev.initcall.tool.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.spi.EntryTable;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** Reads a class path as {@code java} does, but refuses what that would skip in silence. */
public final class ClassPath {
  private ClassPath() {}

  /** Splits the text of a class path, and replaces {@code dir/*} with the jars in that folder. */
  public static List<Path> parse(String text) throws BadInputException {
    List<Path> elements = new ArrayList<>();
    for (String element : text.split(File.pathSeparator, -1)) {
      if (element.equals("*") || element.endsWith("/*") || element.endsWith(File.separator + "*")) {
        elements.addAll(CoreAdapter.jarsIn(Path.of(element.substring(0, element.length() - 1))));
      } else if (!text.isEmpty()) {
        // An empty element stands for the current folder.
        elements.add(Path.of(element));
      }
    }
    if (elements.isEmpty()) {
      throw ToolMessage.EMPTY_CLASS_PATH.refusal(text);
    }
    return elements;
  }

  /** Returns each jar and folder once, together with those that manifests name. */
  public static List<Path> expand(List<Path> elements) throws BadInputException, IOException {
    Set<Path> expanded = new LinkedHashSet<>();
    for (Path element : elements) {
      if (!Files.isDirectory(element)) {
        CoreAdapter.requireSoundJar(element);
      }
      add(element.toRealPath(), expanded);
    }
    return List.copyOf(expanded);
  }

  /** Returns whether the processor has written to a jar or folder. */
  public static boolean hasTables(Path element) throws IOException {
    String list = "META-INF/services/" + EntryTable.class.getName();
    if (Files.isDirectory(element)) {
      return Files.exists(element.resolve(list));
    }
    try (JarFile jar = new JarFile(element.toFile())) {
      return jar.getEntry(list) != null;
    }
  }

  /** Opens a loader that shares the tables' base class with this tool, and no other class. */
  public static URLClassLoader open(List<Path> elements) throws IOException {
    URL[] urls = new URL[elements.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = elements.get(i).toUri().toURL();
    }
    return new URLClassLoader(urls, ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        return name.equals(EntryTable.class.getName()) ? EntryTable.class : super.findClass(name);
      }
    };
  }

  private static void add(Path element, Set<Path> expanded) throws IOException {
    if (Files.isDirectory(element)) {
      expanded.add(element);
    } else if (!expanded.contains(element)) {
      Manifest manifest;
      try (JarFile jar = new JarFile(element.toFile())) {
        manifest = jar.getManifest();
      } catch (IOException e) {
        // A class loader skips this file too, and the runtime warns about it.
        return;
      }
      expanded.add(element);
      for (Path next : namedBy(manifest, element)) {
        add(next, expanded);
      }
    }
  }

  /** Returns the files of a manifest's {@code Class-Path} that exist. Only a folder ends in "/". */
  private static List<Path> namedBy(@Nullable Manifest manifest, Path jar) throws IOException {
    String urls =
        manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
    List<Path> named = new ArrayList<>();
    for (StringTokenizer words = new StringTokenizer(urls == null ? "" : urls);
        words.hasMoreTokens(); ) {
      URL url = new URL(jar.toUri().toURL(), words.nextToken());
      // URLDecoder reads forms, in which "+" is a space.
      File file = new File(URLDecoder.decode(url.getFile().replace("+", "%2B"), UTF_8));
      if (url.getProtocol().equals("file")
          && (url.getFile().endsWith("/") ? file.isDirectory() : file.isFile())) {
        named.add(file.toPath());
      }
    }
    return named;
  }
}
