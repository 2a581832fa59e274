package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Log;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.Authenticator;
import java.net.CookieHandler;
import java.net.ProxySelector;
import java.nio.charset.StandardCharsets;
import java.security.Provider;
import java.security.Security;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javax.management.MBeanServer;
import javax.management.MBeanServerFactory;
import javax.management.ObjectName;
import org.jspecify.annotations.Nullable;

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
    search.note(
        "the default handler of uncaught exceptions", Thread.getDefaultUncaughtExceptionHandler());
    search.note("the standard output", System.out);
    search.note("the standard error output", System.err);
    System.getProperties()
        .forEach(
            (key, value) -> search.note("the value of the system property " + key + ",", value));
    search.ask("java.lang.Runtime", search::shutdownHooks);
    search.ask("java.sql.DriverManager", search::drivers);
    search.ask("java.security.Security", search::securityProviders);
    search.ask("java.lang.management.ManagementFactory", search::managedBeans);
    search.ask("java.util.logging.Logger", search::logHandlers);
    search.ask(
        "java.net.ProxySelector",
        () -> search.note("the default proxy selector", ProxySelector.getDefault()));
    search.ask(
        "java.net.Authenticator",
        () -> search.note("the default authenticator", Authenticator.getDefault()));
    search.ask(
        "java.net.CookieHandler",
        () -> search.note("the default cookie handler", CookieHandler.getDefault()));
    return search.found;
  }

  private interface Question {
    void ask() throws Exception;
  }

  private void ask(String registry, Question question) {
    try {
      if (loader.known(registry) != null) {
        question.ask();
      }
    } catch (Exception | LinkageError e) {
      Log.warning(
          ModuleMessage.LEAK_SEARCH_FAILED.format(loader.files.name(), registry, Log.describe(e)));
    }
  }

  private void note(String role, @Nullable Object object) {
    if (object != null && loader.equals(object.getClass().getClassLoader())) {
      found.add(role + " " + object.getClass().getName() + " registered");
    }
  }

  /** The JDK does not list its hooks, so this reads which calls the loaded classes can make. */
  private void shutdownHooks() throws IOException {
    List<String> adders = new ArrayList<>();
    for (Archive archive : loader.files.archives) {
      List<String> own = new ArrayList<>();
      boolean removes = false;
      for (String name : archive.classNames()) {
        Class<?> type = loader.known(name);
        Archive.ClassFile file =
            type != null && loader.equals(type.getClassLoader()) ? archive.read(name) : null;
        String text = file == null ? "" : new String(file.bytes(), StandardCharsets.ISO_8859_1);
        if (text.contains("addShutdownHook") && text.contains("java/lang/Runtime")) {
          own.add(name);
        }
        removes |= text.contains("removeShutdownHook");
      }
      adders.addAll(removes ? List.of() : own);
    }
    for (String adder : adders) {
      found.add(
          "a shutdown hook registered, if " + adder + " has made its call of addShutdownHook");
    }
  }

  private void drivers() throws IOException, ReflectiveOperationException {
    Supplier<?> probe =
        (Supplier<?>)
            new ProbeLoader(loader).define(DriverProbe.class).getConstructor().newInstance();
    for (Object driver : (List<?>) probe.get()) {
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

  /** This goes by reflection, so that a runtime image needs no java.logging for initcall's sake. */
  private void logHandlers() throws ReflectiveOperationException {
    Class<?> managerType = Class.forName("java.util.logging.LogManager");
    Object manager = managerType.getMethod("getLogManager").invoke(null);
    Method handlers = Class.forName("java.util.logging.Logger").getMethod("getHandlers");
    for (Object name :
        Collections.list(
            (Enumeration<?>) managerType.getMethod("getLoggerNames").invoke(manager))) {
      Object logger = managerType.getMethod("getLogger", String.class).invoke(manager, name);
      for (Object handler : logger == null ? new Object[0] : (Object[]) handlers.invoke(logger)) {
        note("the log handler", handler);
      }
    }
  }

  /**
   * Sees the JDK, and the classes that a module has loaded so far. If it loaded more, DriverManager
   * would initialise the module's copy of each driver that others have registered.
   */
  private static final class ProbeLoader extends ClassLoader {
    private final ModuleLoader module;

    ProbeLoader(ModuleLoader module) {
      super(getPlatformClassLoader());
      this.module = module;
    }

    Class<?> define(Class<?> original) throws IOException {
      try (InputStream in =
          original.getResourceAsStream("/" + Archive.fileOf(original.getName()))) {
        byte[] bytes = Objects.requireNonNull(in).readAllBytes();
        return defineClass(original.getName(), bytes, 0, bytes.length);
      }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      Class<?> known = module.known(name);
      if (known == null) {
        throw new ClassNotFoundException(name);
      }
      return known;
    }
  }
}
