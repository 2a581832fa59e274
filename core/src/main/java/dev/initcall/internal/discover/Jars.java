package dev.initcall.internal.discover;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.message.RunMessage;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

/** Opens the jars that a program names, refusing those that a class loader would silently skip. */
public final class Jars {
  private static final String SUFFIX = ".jar";

  private Jars() {}

  /** The jars directly in a directory, by name. */
  public static List<Path> in(Path directory) throws BadInputException {
    if (!Files.isDirectory(directory)) {
      throw new BadInputException(
          directory.toAbsolutePath() + ": no such directory; name the one that holds the jars");
    }
    List<Path> jars = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory)) {
      for (Path file : files) {
        if (hasSuffix(file.toString())) {
          jars.add(file);
        }
      }
    } catch (IOException e) {
      throw new BadInputException(directory + ": cannot be listed (" + e + ")");
    }
    Collections.sort(jars);
    return jars;
  }

  /** The file's name, less {@code .jar}. */
  public static String baseName(Path jar) {
    String name = String.valueOf(jar.getFileName());
    return hasSuffix(name) ? name.substring(0, name.length() - SUFFIX.length()) : name;
  }

  public static URLClassLoader open(String name, List<Path> jars, ClassLoader parent)
      throws BadInputException {
    URL[] urls = new URL[jars.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = checkedUrl(jars.get(i));
    }
    return new URLClassLoader(name.isEmpty() ? null : name, urls, parent);
  }

  public static void close(URLClassLoader loader) {
    try {
      loader.close();
    } catch (IOException e) {
      Log.failure(RunMessage.JAR_NOT_CLOSED.format(loader.getName(), e), e);
    }
  }

  /** The address of a file that is a whole jar. */
  public static URL checkedUrl(Path jar) throws BadInputException {
    try {
      read(jar).close();
      return jar.toUri().toURL();
    } catch (IOException e) {
      throw unsound(jar, e);
    }
  }

  /** Opens a jar as a class loader does: verified, and with this JDK's versions of its classes. */
  public static JarFile read(Path jar) throws BadInputException {
    if (!Files.exists(jar)) {
      throw new BadInputException(jar.toAbsolutePath() + ": no such file; correct the path");
    }
    try {
      return new JarFile(jar.toFile(), true, ZipFile.OPEN_READ, JarFile.runtimeVersion());
    } catch (IOException e) {
      throw unsound(jar, e);
    }
  }

  private static BadInputException unsound(Path jar, IOException e) {
    return new BadInputException(
        jar + ": not a jar, or truncated (" + e.getMessage() + "); copy or build it again");
  }

  private static boolean hasSuffix(String name) {
    return name.regionMatches(true, name.length() - SUFFIX.length(), SUFFIX, 0, SUFFIX.length());
  }
}
