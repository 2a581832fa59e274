package dev.initcall.internal.module;

import dev.initcall.internal.format.Row;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSource;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/**
 * A module's class loader: a {@link URLClassLoader} with two short cuts. It reads its jar without
 * making a URL for each class. And it does not search the host in vain for the classes of the
 * module's own entries; for all others the host comes first.
 */
final class ModuleLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final JarFile jar;
  private final URL location;
  private volatile Set<String> ownClasses = Set.of();

  /** Takes over the open jar. */
  ModuleLoader(String name, JarFile jar, URL location, ClassLoader host) {
    super(name.isEmpty() ? null : name, new URL[] {location}, host);
    this.jar = jar;
    this.location = location;
  }

  /** Takes the rows that the module has and the host has not. */
  void own(List<Row> rows) {
    Set<String> names = new HashSet<>();
    for (Row row : rows) {
      names.add(row.owner());
    }
    ownClasses = names;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!ownClasses.contains(name)) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try {
      JarEntry entry = jar.getJarEntry(name.replace('.', '/').concat(".class"));
      // Otherwise it may be in a jar that the manifest names.
      return entry != null ? define(name, entry) : super.findClass(name);
    } catch (IOException | IllegalStateException unreadableOrClosed) {
      throw new ClassNotFoundException(name, unreadableOrClosed);
    }
  }

  @Override
  public void close() throws IOException {
    try (jar) {
      super.close();
    }
  }

  private Class<?> define(String name, JarEntry entry) throws IOException {
    byte[] bytes;
    try (InputStream in = jar.getInputStream(entry)) {
      bytes = in.readNBytes((int) entry.getSize());
    }
    definePackageOf(name);
    return defineClass(
        name, bytes, 0, bytes.length, new CodeSource(location, entry.getCodeSigners()));
  }

  /** So that a module can read its version from its manifest. */
  private synchronized void definePackageOf(String className) throws IOException {
    String name = className.substring(0, Math.max(0, className.lastIndexOf('.')));
    Manifest manifest = jar.getManifest();
    if (manifest != null && !name.isEmpty() && getDefinedPackage(name) == null) {
      definePackage(name, manifest, location);
    }
  }
}
