package dev.initcall.internal.module;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.run.ModuleContext;
import dev.initcall.internal.run.ModuleValues;
import dev.initcall.internal.scan.Scan;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * A module's class loader. It has three sources: its own files, the modules that it requires, and
 * the host. An isolated module asks them in that order, and any other in the reverse; {@link
 * Precedence} knows the exceptions.
 *
 * <p>It is a {@link URLClassLoader} so that class-path scanners find its jars, but it never opens
 * those URLs itself.
 */
final class ModuleLoader extends URLClassLoader implements ModuleContext {
  private static final String SERVICES = "META-INF/services/";

  static {
    registerAsParallelCapable();
  }

  final ModuleFiles files;
  private final ClassLoader host;
  private final ModuleValues values = new ModuleValues();

  /** The domain of each archive's unsigned classes, once it has defined one. */
  private final @Nullable ProtectionDomain[] domains;

  private volatile List<ModuleLoader> required = List.of();
  private volatile Precedence precedence;
  private volatile boolean unloaded;
  private final AtomicBoolean released = new AtomicBoolean();

  ModuleLoader(ModuleFiles files, ClassLoader host, Precedence forTables) {
    super(files.name().isEmpty() ? null : files.name(), locationsOf(files), host);
    this.files = files;
    this.host = host;
    precedence = forTables;
    domains = new ProtectionDomain[files.archives.size()];
    files.hold();
  }

  /** Takes the loaders of the required modules, which must form no cycle. */
  void require(List<ModuleLoader> loaders) {
    required = loaders;
  }

  /** Replaces the precedence under which the tables were loaded with the final one. */
  void follow(Precedence decided) {
    precedence = decided;
  }

  Precedence precedence() {
    return precedence;
  }

  @Override
  public ModuleValues values() {
    return values;
  }

  @Override
  public String explain(Throwable failure) {
    return Clashes.explain(this, failure);
  }

  /** Scans packages in the module's own jar or folder, or all of it if none is named. */
  Scan scan(List<String> packages, List<Table> existing) throws IOException {
    Archive own = files.archives.get(0);
    Map<String, byte[]> classes = new TreeMap<>();
    for (String file : own.classFiles()) {
      classes.put(file, Objects.requireNonNull(own.read(file)).bytes());
    }
    return Scan.ofModule(this, packages, own.path.toAbsolutePath().toString(), classes, existing);
  }

  /** Returns a class that the module has defined or that its code has used, or null. */
  @Nullable Class<?> known(String name) {
    return findLoadedClass(name);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Class<?> found =
        !name.startsWith("java.") && precedence.isOwnFirst(name)
            ? ownClass(name)
            : findLoadedClass(name);
    found = found == null ? outsideClass(name) : found;
    return found != null ? found : findClass(name);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    Class<?> own = ownClass(name);
    if (own == null) {
      throw new ClassNotFoundException(
          unloaded ? ModuleMessage.MODULE_GONE.format(name, files.name()) : name);
    }
    return own;
  }

  /** Returns the class that the host or a required module has, or null. */
  private @Nullable Class<?> outsideClass(String name) {
    for (ClassLoader source : sourcesOf(required.isEmpty() ? "" : Archive.fileOf(name))) {
      try {
        return source.loadClass(name);
      } catch (ClassNotFoundException e) {
        // The next source may have it.
      }
    }
    return null;
  }

  @Override
  public @Nullable URL getResource(String name) {
    URL found = isOwnFirst(name) ? findResource(name) : null;
    found = found == null ? outsideResource(name) : found;
    return found == null ? findResource(name) : found;
  }

  @Nullable URL outsideResource(String name) {
    for (ClassLoader source : sourcesOf(name)) {
      URL found = source.getResource(name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    String service = name.startsWith(SERVICES) ? name.substring(SERVICES.length()) : null;
    ModuleLoader definer = service == null ? null : privateDefinerOf(service);
    List<URL> found = new ArrayList<>(ownResources(name));
    boolean ownFirst = isOwnFirst(name);
    // The providers of another copy of a service would make ServiceLoader throw.
    for (ModuleLoader other : allRequired()) {
      if (service == null || Objects.equals(definer, other.privateDefinerOf(service))) {
        found.addAll(ownFirst ? found.size() : 0, other.ownResources(name));
      }
    }
    if (definer == null) {
      found.addAll(ownFirst ? found.size() : 0, Collections.list(host.getResources(name)));
    }
    return Collections.enumeration(found);
  }

  /** The inherited method would close the host's jars along with the module. */
  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    try {
      Archive archive = unloaded ? null : files.holderOf(name);
      if (archive != null && (isOwnFirst(name) || outsideResource(name) == null)) {
        return archive.open(name);
      }
    } catch (IOException e) {
      return null;
    }
    for (ClassLoader source : sourcesOf(name)) {
      InputStream found = source.getResourceAsStream(name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  @Override
  public @Nullable URL findResource(String name) {
    Archive archive = unloaded ? null : files.holderOf(name);
    return archive == null ? null : archive.urlOf(name);
  }

  @Override
  public Enumeration<URL> findResources(String name) {
    return Collections.enumeration(ownResources(name));
  }

  /** Loads nothing more, and lets go of the module's files. */
  @Override
  public void close() {
    unloaded = true;
    leaveJdkCache();
    release(false);
  }

  /** Lets go of the files of a replaced module, whose requests in flight can still load classes. */
  void retire() {
    release(true);
  }

  void leaveJdkCache() {
    for (Archive archive : files.archives) {
      archive.leaveJdkCache(host);
    }
  }

  private void release(boolean keepServing) {
    if (!released.getAndSet(true)) {
      files.release(keepServing);
    }
  }

  private boolean isOwnFirst(String resource) {
    return Archive.isClassFile(resource)
        ? precedence.isOwnFirst(Archive.classNameOf(resource))
        : files.descriptor.isIsolated();
  }

  /** Returns the other loaders to ask for a file, in order. */
  private List<ClassLoader> sourcesOf(String file) {
    for (ModuleLoader other : allRequired()) {
      if (other.files.holderOf(file) != null) {
        return files.descriptor.isIsolated() ? List.of(other, host) : List.of(host, other);
      }
    }
    return List.of(host);
  }

  /** Returns the required modules and those that they require, the nearest first. */
  private List<ModuleLoader> allRequired() {
    if (required.isEmpty()) {
      return required;
    }
    List<ModuleLoader> all = new ArrayList<>(required);
    Set<ModuleLoader> seen = new HashSet<>(all);
    for (int i = 0; i < all.size(); i++) {
      for (ModuleLoader further : all.get(i).required) {
        if (seen.add(further)) {
          all.add(further);
        }
      }
    }
    return all;
  }

  /** Returns the module whose copy of a type this one uses, or null if it uses the host's. */
  private @Nullable ModuleLoader privateDefinerOf(String type) {
    String file = Archive.fileOf(type);
    boolean inModules = files.holderOf(file) != null || sourcesOf(file).size() > 1;
    try {
      return inModules && loadClass(type).getClassLoader() instanceof ModuleLoader definer
          ? definer
          : null;
    } catch (ClassNotFoundException | LinkageError e) {
      return null;
    }
  }

  private List<URL> ownResources(String name) {
    List<URL> urls = new ArrayList<>();
    for (Archive archive : files.archives) {
      if (!unloaded && archive.holds(name)) {
        urls.add(archive.urlOf(name));
      }
    }
    return urls;
  }

  private @Nullable Class<?> ownClass(String name) throws ClassNotFoundException {
    String file = Archive.fileOf(name);
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      try {
        for (int i = 0; loaded == null && !unloaded && i < domains.length; i++) {
          Archive.Content content = files.archives.get(i).read(file);
          loaded = content == null ? null : define(name, content, i);
        }
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
      return loaded;
    }
  }

  private Class<?> define(String name, Archive.Content content, int archiveIndex) {
    Archive archive = files.archives.get(archiveIndex);
    String packageName = Precedence.packageOf(name);
    ProtectionDomain domain;
    synchronized (domains) {
      // The package lets a module read its version from its manifest.
      if (!packageName.isEmpty() && getDefinedPackage(packageName) == null) {
        definePackage(packageName, archive.manifest, archive.location);
      }
      domain = content.signers() == null ? domains[archiveIndex] : null;
      if (domain == null) {
        domain =
            new ProtectionDomain(
                new CodeSource(archive.location, content.signers()), null, this, null);
        domains[archiveIndex] = content.signers() == null ? domain : domains[archiveIndex];
      }
    }
    return defineClass(name, content.bytes(), 0, content.bytes().length, domain);
  }

  private static URL[] locationsOf(ModuleFiles files) {
    return files.archives.isEmpty() ? new URL[0] : new URL[] {files.archives.get(0).location};
  }
}
