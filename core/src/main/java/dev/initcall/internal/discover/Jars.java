package dev.initcall.internal.discover;

import dev.initcall.LinkException;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.InputMessage;
import dev.initcall.internal.message.RunMessage;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

/** Opens the jars that a program names, refusing those that a class loader would silently skip. */
public final class Jars {
  private static final String SUFFIX = ".jar";

  private Jars() {}

  /** Returns the jars directly in a directory, sorted by name. */
  public static List<Path> in(Path directory) {
    if (!Files.isDirectory(directory)) {
      throw InputMessage.NO_SUCH_DIRECTORY.refusal(directory.toAbsolutePath());
    }
    List<Path> jars = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory)) {
      for (Path file : files) {
        // macOS leaves a file ._x.jar, which is no jar, beside x.jar on foreign file systems.
        if (hasSuffix(file.toString()) && !String.valueOf(file.getFileName()).startsWith("._")) {
          jars.add(file);
        }
      }
    } catch (IOException e) {
      throw InputMessage.UNREADABLE_FILE.refusal(directory, e);
    }
    Collections.sort(jars);
    return jars;
  }

  /** Returns the file's name without {@code .jar}. */
  public static String baseName(Path jar) {
    String name = String.valueOf(jar.getFileName());
    return hasSuffix(name) ? name.substring(0, name.length() - SUFFIX.length()) : name;
  }

  /**
   * Returns a {@link URLClassLoader} over the jars. It is declared as a {@code ClassLoader} so that
   * the JVM need not load that subclass to verify a caller.
   */
  public static ClassLoader open(String name, List<Path> jars, ClassLoader parent) {
    URL[] urls = new URL[jars.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = checkedUrl(jars.get(i));
    }
    return new URLClassLoader(name.isEmpty() ? null : name, urls, parent);
  }

  /** Warns of each plugin folder that adds no table. A single jar may be a mere library. */
  public static void warnOfFoldersWithoutTable(List<Path> jars, Discovery found) {
    Set<File> withTables = new HashSet<>();
    for (String origin : found.tablesByOrigin.keySet()) {
      withTables.add(SearchPath.canonical(new File(origin)));
    }
    for (Table scanned : found.tables()) {
      withTables.add(SearchPath.canonical(new File(scanned.origin())));
    }
    Map<Path, Boolean> folders = new LinkedHashMap<>();
    for (Path jar : jars) {
      Path folder = jar.toAbsolutePath().getParent();
      boolean hasTable = withTables.contains(SearchPath.canonical(jar.toFile()));
      folders.put(folder, hasTable || folders.getOrDefault(folder, false));
    }
    for (Map.Entry<Path, Boolean> folder : folders.entrySet()) {
      if (!folder.getValue()) {
        found.warnings().add(InputMessage.PLUGINS_WITHOUT_TABLE.format(folder.getKey()));
      }
    }
  }

  public static void close(URLClassLoader loader) {
    try {
      loader.close();
    } catch (IOException e) {
      Log.failure(RunMessage.JAR_NOT_CLOSED.format(loader.getName(), e), e);
    }
  }

  /** Returns a jar's URL, after checking that the jar can be opened. */
  public static URL checkedUrl(Path jar) {
    try {
      read(jar).close();
      return jar.toUri().toURL();
    } catch (IOException e) {
      throw notAJar(jar, e);
    }
  }

  /** Opens a jar as a class loader does: verified, and with this JDK's versions of its classes. */
  public static JarFile read(Path jar) {
    if (!Files.exists(jar)) {
      throw InputMessage.NO_SUCH_FILE.refusal(jar.toAbsolutePath());
    }
    try {
      return new JarFile(
          jar.toFile(), /* verify= */ true, ZipFile.OPEN_READ, JarFile.runtimeVersion());
    } catch (IOException e) {
      throw notAJar(jar, e);
    }
  }

  private static LinkException notAJar(Path jar, IOException e) {
    return InputMessage.NOT_A_JAR.refusal(jar, String.valueOf(e.getMessage()));
  }

  /** Returns whether a file's name ends in {@code .jar}, in any letter case. */
  public static boolean hasSuffix(String name) {
    return name.regionMatches(true, name.length() - SUFFIX.length(), SUFFIX, 0, SUFFIX.length());
  }
}
