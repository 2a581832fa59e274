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
interface Archive {
  /** The bytes of one file, and who signed them. */
  @SuppressWarnings("ArrayRecordComponent") // The arrays go straight to defineClass.
  record Content(byte[] bytes, CodeSigner @Nullable [] signers) {}

  /** Returns where the user put the jar or folder. */
  Path path();

  URL location();

  Manifest manifest();

  boolean holds(String name);

  /** Returns a file, or null if there is none of that name. */
  @Nullable Content read(String name) throws IOException;

  InputStream open(String name) throws IOException;

  /** Returns the URL of a file that is here. */
  URL urlOf(String name);

  /** Returns the paths of the class files, such as {@code com/acme/Usb.class}. */
  List<String> classFiles() throws IOException;

  void addTablesTo(Discovery found) throws IOException;

  /** Closes what the JDK keeps open for URLs that the module's code rebuilt from their text. */
  default void leaveJdkCache(ClassLoader host) {}

  /** Returns a number that tells the contents of two jars apart, or 0 for a folder. */
  default long fingerprint() {
    return 0;
  }

  /** Lets go of the file, but goes on serving whoever can still reach the module. */
  default void retire() throws IOException {}

  default void close() throws IOException {}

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
