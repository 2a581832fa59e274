package dev.initcall.tool.inspect;

import dev.initcall.LinkException;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.discover.SearchPath;
import dev.initcall.spi.EntryTable;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** Reads a class path as {@code java} does, but refuses a jar that java would skip in silence. */
public final class ClassPath {
  private ClassPath() {}

  /** Splits the texts of a class path, and replaces {@code dir/*} with the jars in that folder. */
  public static List<File> parse(List<String> texts) {
    String text = String.join(File.pathSeparator, texts);
    List<Path> elements = new ArrayList<>();
    for (String element : text.split(File.pathSeparator, -1)) {
      if (isWildcard(element)) {
        elements.addAll(jarsIn(Path.of(element.substring(0, element.length() - 1))));
      } else if (!text.isEmpty()) {
        // An empty element stands for the current folder.
        elements.add(Path.of(element));
      }
    }
    if (elements.isEmpty()) {
      throw ToolMessage.EMPTY_CLASS_PATH.refusal(text);
    }
    return elements.stream().map(Path::toFile).toList();
  }

  /**
   * Returns each jar and folder once, together with those that manifests name. If the first is a
   * Spring Boot executable jar or a WAR, it is the application, and stands for the jars inside it.
   */
  public static List<Path> expand(List<File> given) throws IOException {
    List<Path> elements = new ArrayList<>(given.stream().map(File::toPath).toList());
    if (!elements.isEmpty()) {
      elements.addAll(0, ExecutableJar.classPathOf(elements.remove(0)));
    }
    for (Path element : elements) {
      if (!Files.isDirectory(element)) {
        Jars.checkedUrl(element);
        SearchPath alone = SearchPath.of(List.of(element.toFile()));
        if (alone.elements().isEmpty()) {
          throw new LinkException(String.join("\n", alone.skipped().values()));
        }
      }
    }
    // A damaged jar that only a manifest names is left out, and discovery warns about it.
    return SearchPath.of(elements.stream().map(Path::toFile).toList()).elements().stream()
        .map(File::toPath)
        .toList();
  }

  /** Opens a loader that takes {@link EntryTable} from this tool, and no other class of it. */
  public static URLClassLoader open(List<Path> elements) throws IOException {
    URL[] urls = FileUtils.toURLs(elements.stream().map(Path::toFile).toArray(File[]::new));
    return new URLClassLoader(urls, ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        return name.equals(EntryTable.class.getName()) ? EntryTable.class : super.findClass(name);
      }
    };
  }

  /** Keeps the file system's order as java does, since it decides which jar supplies a class. */
  private static List<Path> jarsIn(Path folder) {
    List<Path> jars = new ArrayList<>(Jars.in(folder));
    // The java command knows only these two spellings.
    jars.removeIf(jar -> !jar.toString().endsWith(".jar") && !jar.toString().endsWith(".JAR"));
    List<String> listed = List.of(folder.toAbsolutePath().toFile().list());
    jars.sort(Comparator.comparingInt(jar -> listed.indexOf(jar.toFile().getName())));
    return jars;
  }

  private static boolean isWildcard(String element) {
    return (element.equals("*") || element.endsWith("/*") || element.endsWith(File.separator + "*"))
        && !new File(element).exists();
  }
}
