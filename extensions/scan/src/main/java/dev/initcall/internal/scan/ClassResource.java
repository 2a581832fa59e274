package dev.initcall.internal.scan;

import java.io.IOException;
import java.io.InputStream;

/**
 * A class file that a loader would use.
 *
 * @param path its name as a resource, such as {@code com/acme/Usb.class}
 * @param origin the jar, folder or module that holds it
 */
record ClassResource(String path, String origin, Opener opener) {
  /** Opens the file. It works only while {@link ClassPathView} is showing that file. */
  interface Opener {
    InputStream open() throws IOException;
  }

  byte[] load() throws IOException {
    try (InputStream in = opener.open()) {
      return in.readAllBytes();
    } catch (SecurityException tampered) {
      throw new IOException(tampered.getMessage(), tampered);
    }
  }
}
