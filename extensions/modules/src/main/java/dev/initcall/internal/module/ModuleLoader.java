package dev.initcall.internal.module;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.ModuleContext;
import dev.initcall.internal.run.ModuleValues;
import dev.initcall.internal.scan.Scan;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.security.CodeSource;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one version of a module, and the identity of that version. It is the JDK's
 * loader over private copies of the jars, with another order of search: an isolated module asks its
 * own files, the modules that it requires, and then the host; any other asks them in the reverse.
 * {@link Precedence} knows the exceptions.
 *
 * <p>Resources and their URLs are left to the JDK. Classes are defined here, from the JDK's {@code
 * JarFile}, so that their {@link CodeSource} is the original jar, beside which a module may keep
 * its files.
 *
 * <p>Closing it closes its files, but code that still runs can go on loading classes and resources.
 * Each of those opens the files again for a moment.
 */
final class ModuleLoader extends URLClassLoader implements ModuleContext {
  private static final String SERVICES = "META-INF/services/";

  static {
    registerAsParallelCapable();
  }

  final ModuleFiles files;
  final Precedence precedence;

  /** The required modules, and then those that they require. It is complete before code runs. */
  final Set<ModuleLoader> required = new LinkedHashSet<>();

  /** The module that this loader belongs to, once it has been linked. */
  volatile @Nullable LinkedModule module;

  /** Whether the module's code has loaded {@code Kernel} or {@code Registry}. */
  volatile boolean makesLookUps;

  private final ClassLoader host;
  private final ModuleValues values = new ModuleValues();

  /** The monitor of {@link #files} guards this, and the definition of packages. */
  private boolean isClosed;

  ModuleLoader(ModuleFiles files, Host host) {
    super(files.name().isEmpty() ? null : files.name(), new URL[0], host.loader());
    this.files = files;
    this.host = host.loader();
    precedence = new Precedence(files.descriptor, host);
    for (Archive archive : files.archives) {
      addURL(archive.url);
    }
    files.loaderOpened();
  }

  @Override
  public ModuleValues values() {
    return values;
  }

  @Override
  public String explain(Throwable failure) {
    boolean mayClash =
        failure instanceof IncompatibleClassChangeError && !files.descriptor.isIsolated;
    return mayClash ? "\n" + ModuleMessage.MODULE_NOT_ISOLATED.format(files.name()) : "";
  }

  /** Scans packages in the module's own jar or folder, or all of it if none is named. */
  Scan scan(List<String> packages, List<Table> existing) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    Archive own = files.archives.get(0);
    for (String name : own.classNames()) {
      String file = Archive.fileOf(name);
      classes.put(file, Objects.requireNonNull(own.read(file)).bytes());
    }
    return Scan.ofModule(this, packages, files.path.toAbsolutePath().toString(), classes, existing);
  }

  /** Returns a class that the module has defined or that its code has used, or null. */
  @Nullable Class<?> loadedClass(String name) {
    return findLoadedClass(name);
  }

  boolean hasDefined(String className) {
    Class<?> type = findLoadedClass(className);
    return type != null && equals(type.getClassLoader());
  }

  /** Returns whether the module's own files have a class. */
  boolean holds(String className) {
    return findResource(Archive.fileOf(className)) != null;
  }

  /** Returns the loader of the host or of a required module that has a class, or null. */
  @Nullable ClassLoader outsideHolderOf(String className) {
    for (ClassLoader source : searchOrder(/* ownFirst= */ false)) {
      if (!source.equals(this) && resourceIn(source, Archive.fileOf(className)) != null) {
        return source;
      }
    }
    return null;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.startsWith("java.")) {
      return host.loadClass(name);
    }
    if (!makesLookUps && Views.hasLookUps(name)) {
      makesLookUps = true;
      Views.trackIfOutside(module);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : search(name);
    }
  }

  private Class<?> search(String name) throws ClassNotFoundException {
    for (ClassLoader source : searchOrder(precedence.isOwnFirst(name))) {
      try {
        if (source.equals(this)) {
          return findClass(name);
        } else if (source.equals(host) || ((ModuleLoader) source).holds(name)) {
          return source.loadClass(name);
        }
      } catch (ClassNotFoundException e) {
        if (e.getCause() instanceof IOException) {
          throw e; // The source has the class and cannot read it. Another copy must not stand in.
        }
      }
    }
    throw new ClassNotFoundException(name);
  }

  @Override
  public @Nullable URL getResource(String name) {
    for (ClassLoader source : searchOrder(isOwnFirst(name))) {
      URL found = resourceIn(source, name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    String service = name.startsWith(SERVICES) ? name.substring(SERVICES.length()) : null;
    List<URL> found = new ArrayList<>();
    for (ClassLoader source : searchOrder(isOwnFirst(name))) {
      // Skip the providers of another copy of the service, which would make ServiceLoader throw.
      if (service == null || typeIn(source, service).equals(typeIn(this, service))) {
        found.addAll(
            Collections.list(
                source.equals(host)
                    ? host.getResources(name)
                    : ((ModuleLoader) source).findResources(name)));
      }
    }
    return Collections.enumeration(found);
  }

  /** Leaves each stream to its reader. The inherited method would close it with the module. */
  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    try {
      URL url = getResource(name);
      if (url == null) {
        return null;
      }
      URLConnection connection = url.openConnection();
      connection.setUseCaches(false); // The jar then closes with the stream.
      return connection.getInputStream();
    } catch (IOException e) {
      return null;
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    String file = Archive.fileOf(name);
    try {
      for (Archive archive : files.archives) {
        Archive.Content found = archive.read(file);
        if (found != null) {
          definePackageOf(name, archive);
          return defineClass(name, found.bytes(), 0, found.bytes().length, found.source());
        }
      }
      throw new ClassNotFoundException(name);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    } finally {
      files.closeIfUnused();
    }
  }

  @Override
  public @Nullable URL findResource(String name) {
    Enumeration<URL> found = findResources(name);
    return found.hasMoreElements() ? found.nextElement() : null;
  }

  @Override
  public Enumeration<URL> findResources(String name) {
    synchronized (files) {
      try (URLClassLoader reopened = isClosed ? new URLClassLoader(getURLs(), null) : null) {
        Enumeration<URL> found =
            reopened != null ? reopened.findResources(name) : super.findResources(name);
        return Collections.enumeration(Collections.list(found));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Returns none. The inherited permissions serve only a security manager, and are slow to get. */
  @Override
  protected PermissionCollection getPermissions(CodeSource source) {
    return new Permissions();
  }

  @Override
  public void close() {
    synchronized (files) {
      if (isClosed) {
        return;
      }
      isClosed = true;
      try {
        super.close();
      } catch (IOException e) {
        Log.failure(RunMessage.JAR_NOT_CLOSED.format(files.name(), e), e);
      }
      files.loaderClosed();
    }
  }

  private void definePackageOf(String className, Archive archive) {
    String name = Precedence.packageOf(className);
    if (name.isEmpty()) {
      return;
    }
    synchronized (files) {
      Package known = getDefinedPackage(name);
      if (known == null) {
        definePackage(name, archive.manifest, archive.location);
      } else if (known.isSealed() ? !known.isSealed(archive.location) : archive.seals(name)) {
        throw new SecurityException("sealing violation: package " + name + " is sealed");
      }
    }
  }

  /** Returns this loader, the host's and those of the required modules, in the order to ask. */
  private List<ClassLoader> searchOrder(boolean ownFirst) {
    List<ClassLoader> order = new ArrayList<>(required);
    order.add(files.descriptor.isIsolated ? order.size() : 0, host);
    order.add(ownFirst ? 0 : order.size(), this);
    return order;
  }

  private @Nullable URL resourceIn(ClassLoader source, String name) {
    return source.equals(host)
        ? host.getResource(name)
        : ((ModuleLoader) source).findResource(name);
  }

  private boolean isOwnFirst(String resource) {
    return Archive.isClassFile(resource)
        ? precedence.isOwnFirst(Archive.classNameOf(resource))
        : files.descriptor.isIsolated;
  }

  private static Optional<Class<?>> typeIn(ClassLoader source, String name) {
    try {
      return Optional.of(source.loadClass(name));
    } catch (ClassNotFoundException | LinkageError e) {
      return Optional.empty();
    }
  }
}
