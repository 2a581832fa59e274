package dev.initcall.tool.inspect;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.spi.EntryTable;
import dev.initcall.tool.text.ToolMessage;
import io.github.classgraph.ClassGraph;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a class path as {@code java} does, but refuses what that would skip in silence. */
public final class ClassPath {
  private ClassPath() {}

  /** Splits the text of a class path, and replaces {@code dir/*} with the jars in that folder. */
  public static List<Path> parse(String text) throws BadInputException {
    List<Path> elements = new ArrayList<>();
    for (String element : text.split(File.pathSeparator, -1)) {
      if (element.equals("*") || element.endsWith("/*") || element.endsWith(File.separator + "*")) {
        elements.addAll(CoreAdapter.jarsIn(Path.of(element.substring(0, element.length() - 1))));
      } else if (!element.isEmpty()) {
        elements.add(Path.of(element));
      }
    }
    if (elements.isEmpty()) {
      throw ToolMessage.EMPTY_CLASS_PATH.refusal(text);
    }
    return elements;
  }

  /** Returns each jar and folder once, together with those that manifests name. */
  public static List<Path> expand(List<Path> elements) throws BadInputException {
    for (Path element : elements) {
      if (!Files.isDirectory(element)) {
        CoreAdapter.requireSoundJar(element);
      }
    }
    ClassGraph graph =
        new ClassGraph().overrideClasspath(elements.stream().map(Path::toAbsolutePath).toList());
    return graph.getClasspathFiles().stream().map(File::toPath).distinct().toList();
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
}
