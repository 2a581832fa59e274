package dev.initcall.internal.module;

import dev.initcall.internal.discover.Urls;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.Manifest;

/** Reads manifests, and the attributes that a class loader acts on. */
final class Manifests {
  private Manifests() {}

  /** An editor may add a byte order mark, or leave out the line break that the JDK needs last. */
  static Manifest parse(byte[] file) throws IOException {
    int start = file.length >= 3 && file[0] == (byte) 0xef ? 3 : 0;
    byte[] bytes = Arrays.copyOfRange(file, start, file.length + 1);
    bytes[bytes.length - 1] = '\n';
    return new Manifest(new ByteArrayInputStream(bytes));
  }

  static boolean seals(Manifest manifest, String packageName) {
    Attributes own = manifest.getAttributes(packageName.replace('.', '/').concat("/"));
    String value = own == null ? null : own.getValue(Attributes.Name.SEALED);
    return Boolean.parseBoolean(
        value != null ? value : manifest.getMainAttributes().getValue(Attributes.Name.SEALED));
  }

  /** Returns the files that {@code Class-Path} names. Other kinds of URL get a warning. */
  static List<Path> classPath(Archive archive, List<String> warnings) {
    List<Path> paths = new ArrayList<>();
    for (String word : Urls.inClassPath(archive.manifest)) {
      try {
        File file = Urls.fileOf(new URL(archive.location, word));
        if (file == null) {
          throw new MalformedURLException(word);
        }
        paths.add(file.toPath().normalize());
      } catch (MalformedURLException | InvalidPathException e) {
        warnings.add(
            ModuleMessage.MODULE_LIBRARY.format(archive.path, word, "it is not a local file"));
      }
    }
    return paths;
  }
}
