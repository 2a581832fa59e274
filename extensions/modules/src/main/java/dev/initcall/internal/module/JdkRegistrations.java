package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Log;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.security.Provider;
import java.security.Security;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import javax.management.MBeanServer;
import javax.management.MBeanServerFactory;
import javax.management.ObjectName;

/**
 * Finds a module's objects in the JDK's process-wide registries. It asks only those that the
 * module's code has used, so it starts no part of the JDK that was not running.
 */
final class JdkRegistrations {
  private final ModuleLoader loader;
  private final List<String> found = new ArrayList<>();

  private JdkRegistrations(ModuleLoader loader) {
    this.loader = loader;
  }

  /** Returns phrases that complete "the module left ...". */
  static List<String> of(ModuleLoader loader) {
    JdkRegistrations search = new JdkRegistrations(loader);
    search.ask("java.lang.Runtime", search::shutdownHooks);
    search.ask("java.sql.DriverManager", search::drivers);
    search.ask("java.security.Security", search::securityProviders);
    search.ask("java.lang.management.ManagementFactory", search::managedBeans);
    search.ask("java.util.logging.Logger", search::logHandlers);
    return search.found;
  }

  private interface Question {
    void ask() throws Exception;
  }

  private void ask(String registry, Question question) {
    try {
      if (loader.loadedClass(registry) != null) {
        question.ask();
      }
    } catch (Exception | LinkageError e) {
      Log.warning(ModuleMessage.LEAK_SEARCH_FAILED.format(loader.files.name(), registry, e));
    }
  }

  private void note(String role, Object object) {
    if (loader.equals(object.getClass().getClassLoader())) {
      found.add(role + " " + object.getClass().getName() + " registered");
    }
  }

  /** The JDK does not list its hooks, so this looks for addShutdownHook in the loaded classes. */
  private void shutdownHooks() throws IOException {
    for (Archive archive : loader.files.archives) {
      List<String> own = new ArrayList<>();
      boolean removes = false;
      for (String name : archive.classNames()) {
        Archive.Content file = loader.hasDefined(name) ? archive.read(Archive.fileOf(name)) : null;
        String text = file == null ? "" : new String(file.bytes(), StandardCharsets.ISO_8859_1);
        if (text.contains("addShutdownHook") && text.contains("java/lang/Runtime")) {
          own.add(
              "a shutdown hook registered, if " + name + " has made its call of addShutdownHook");
        }
        removes |= text.contains("removeShutdownHook");
      }
      found.addAll(removes ? List.of() : own);
    }
  }

  private void drivers() throws IOException, ReflectiveOperationException {
    Object drivers = new ProbeLoader().defineProbe().getMethod("drivers").invoke(null);
    for (Object driver : (List<?>) drivers) {
      note("the JDBC driver", driver);
    }
  }

  private void securityProviders() {
    for (Provider provider : Security.getProviders()) {
      note("the security provider " + provider.getName() + ",", provider);
    }
  }

  private void managedBeans() {
    for (MBeanServer server : MBeanServerFactory.findMBeanServer(null)) {
      for (ObjectName name : server.queryNames(null, null)) {
        try {
          if (loader.equals(server.getClassLoaderFor(name))) {
            found.add("the MBean " + name + " registered");
          }
        } catch (Exception e) {
          // It has been unregistered meanwhile. To name that exception here would make this class
          // fail to load in a runtime image without java.management.
        }
      }
    }
  }

  private void logHandlers() {
    LogManager manager = LogManager.getLogManager();
    for (String name : Collections.list(manager.getLoggerNames())) {
      Logger logger = manager.getLogger(name);
      for (Object handler : logger == null ? new Object[0] : logger.getHandlers()) {
        note("the log handler", handler);
      }
    }
  }

  /** Runs in a {@link ProbeLoader}, as DriverManager lists only drivers that its caller can see. */
  public static final class Probe {
    public static List<?> drivers() {
      return Collections.list(DriverManager.getDrivers());
    }
  }

  /**
   * Sees the JDK, and the classes that a module has loaded so far. If it loaded more, DriverManager
   * would initialise the module's copy of each driver that others have registered.
   */
  private final class ProbeLoader extends ClassLoader {
    ProbeLoader() {
      super(getPlatformClassLoader());
    }

    Class<?> defineProbe() throws IOException {
      String name = Probe.class.getName();
      try (InputStream in = Probe.class.getResourceAsStream("/" + Archive.fileOf(name))) {
        byte[] bytes = Objects.requireNonNull(in).readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      return Optional.ofNullable(loader.loadedClass(name)).orElseThrow(ClassNotFoundException::new);
    }
  }
}
