package dev.initcall.internal.module;

import dev.initcall.internal.discover.Discovery;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.util.List;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** A jar or a folder that a module's classes and resources come from. Safe for any thread. */
abstract class Archive {
  /** The bytes of one file, and who signed them. */
  @SuppressWarnings("ArrayRecordComponent") // The arrays go straight to defineClass.
  record Content(byte[] bytes, CodeSigner @Nullable [] signers) {}

  /** Where the user put the jar or folder. */
  final Path path;

  final URL location;
  final Manifest manifest;

  Archive(Path path, URL location, byte[] manifestFile) throws IOException {
    this.path = path;
    this.location = location;
    manifest = Manifests.parse(manifestFile);
  }

  abstract boolean holds(String name);

  /** Returns a file, or null if there is none of that name. */
  abstract @Nullable Content read(String name) throws IOException;

  abstract InputStream open(String name) throws IOException;

  /** Returns the URL of a file that this archive holds. */
  abstract URL urlOf(String name);

  /** Returns the paths of the class files, such as {@code com/acme/Usb.class}. */
  abstract List<String> classFiles() throws IOException;

  abstract void addTablesTo(Discovery found) throws IOException;

  /** Closes what the JDK keeps open for URLs that the module's code rebuilt from their text. */
  void leaveJdkCache(ClassLoader host) {}

  /** Returns a number that tells the contents of two jars apart, or 0 for a folder. */
  long fingerprint() {
    return 0;
  }

  /**
   * Lets go of the file.
   *
   * @param keepServing whether code that is still running must be able to read from this archive
   */
  void close(boolean keepServing) throws IOException {}

  static boolean isClassFile(String name) {
    return name.endsWith(".class")
        && !name.endsWith("-info.class")
        && !name.startsWith("META-INF/");
  }

  /** Returns the binary name of the class in a class file. */
  static String classNameOf(String file) {
    return file.substring(0, file.length() - ".class".length()).replace('/', '.');
  }

  static String fileOf(String className) {
    return className.replace('.', '/').concat(".class");
  }
}
