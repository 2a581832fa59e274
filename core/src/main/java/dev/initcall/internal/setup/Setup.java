package dev.initcall.internal.setup;

import dev.initcall.internal.config.ConfigValue;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Settings;
import dev.initcall.internal.run.CallResult;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The settings of a kernel that has not been built yet. {@code Kernel.Builder} explains each. */
public final class Setup {
  static final String PREFIX = "initcall.";
  static final String LINKED = "initcall.linked";

  public final List<Path> pluginJars = new ArrayList<>();
  public final Set<String> include = new HashSet<>();
  public final Set<String> exclude = new HashSet<>();
  public final List<String> linkOrder = new ArrayList<>();
  public final List<String> scan = new ArrayList<>();
  public final Set<String> shared = new HashSet<>();
  public final Set<Class<?>> services = new HashSet<>();
  public final Map<String, ConfigValue> configFromFiles = new HashMap<>();
  public final Map<String, ConfigValue> configOverrides = new HashMap<>();
  public final Map<String, Definition> provided = new HashMap<>();
  public final Set<String> substituted = new HashSet<>();
  public final List<String> words = new ArrayList<>();
  public final List<Consumer<CallResult>> listeners = new ArrayList<>();
  public final List<String> warnings = new ArrayList<>();
  public @Nullable ClassLoader classLoader;
  public @Nullable Duration stopTimeout;
  public boolean strict;
  public boolean keepGoing;

  /** Properties name services as text, which only the finished class loader can resolve. */
  final List<String> serviceNames = new ArrayList<>();

  @Nullable String linkedFolder;

  public Setup copy() {
    Setup copy = new Setup();
    copy.pluginJars.addAll(pluginJars);
    copy.include.addAll(include);
    copy.exclude.addAll(exclude);
    copy.linkOrder.addAll(linkOrder);
    copy.scan.addAll(scan);
    copy.shared.addAll(shared);
    copy.services.addAll(services);
    copy.configFromFiles.putAll(configFromFiles);
    copy.configOverrides.putAll(configOverrides);
    copy.provided.putAll(provided);
    copy.substituted.addAll(substituted);
    copy.words.addAll(words);
    copy.listeners.addAll(listeners);
    copy.classLoader = classLoader;
    copy.stopTimeout = stopTimeout;
    copy.warnings.addAll(warnings);
    copy.strict = strict;
    copy.keepGoing = keepGoing;
    return copy;
  }

  /** Sets a configuration symbol. A message about its value will name {@code place}. */
  public void set(String symbol, String value, String place) {
    configOverrides.put(symbol, new ConfigValue(value, place, ConfigValue.Form.SET));
  }

  /** Applies the {@code initcall.*} properties, or their environment variables, on top. */
  public void applyProperties(Properties properties, Map<String, String> environment) {
    linkedFolder = properties.getProperty(LINKED);
    warnOfUnknown(properties.stringPropertyNames(), /* areVariables= */ false);
    warnOfUnknown(environment.keySet(), /* areVariables= */ true);
    for (String name : propertyNames()) {
      String property = PREFIX.concat(name);
      String variable = variableOf(property);
      String source = "-D".concat(property);
      String value = properties.getProperty(property);
      if (value == null) {
        source = variable;
        value = environment.get(variable);
        // Containers and scripts unset a variable by leaving it empty.
        value = value == null || value.isBlank() ? null : value;
      }

      if (value != null) {
        Property.apply(name, value, source, this);
      }
    }
  }

  /** Returns the environment variable that stands for an {@code initcall.*} property. */
  public static String variableOf(String property) {
    return property
        .replace('.', '_')
        .toUpperCase(Locale.ROOT)
        .replace("STOPTIMEOUT", "STOP_TIMEOUT")
        .replace("KEEPGOING", "KEEP_GOING");
  }

  private void warnOfUnknown(Set<String> names, boolean areVariables) {
    for (String name : names) {
      // A linked start always has initcall.linked, and should not load Property for it.
      if (name.regionMatches(true, 0, PREFIX, 0, PREFIX.length() - 1)
          && !name.equals(LINKED)
          && !name.startsWith("initcall.internal.")) {
        Property.warnIfUnknown(name, areVariables, warnings);
      }
    }
  }

  /** Returns the names in the order in which they are applied, so that "set" wins over a file. */
  static String[] propertyNames() {
    return new String[] {
      "order",
      "config",
      "set",
      "cmdline",
      "scan",
      "exclude",
      "plugins",
      "services",
      "strict",
      "keepGoing",
      "stopTimeout"
    };
  }

  /** Returns the application. With plugin jars it has a class loader of its own, to be closed. */
  public Host open() {
    ClassLoader loader = classLoader != null ? classLoader : Host.defaultLoader();
    if (!pluginJars.isEmpty()) {
      loader = Jars.open("plugins", pluginJars, loader);
    }
    Set<Class<?>> serviceTypes = new HashSet<>(services);
    if (!serviceNames.isEmpty()) {
      try {
        serviceTypes.addAll(Property.load(serviceNames, loader));
      } catch (RuntimeException e) {
        if (!pluginJars.isEmpty()) {
          Jars.close((URLClassLoader) loader);
        }
        throw e;
      }
    }
    Map<String, ConfigValue> config = new HashMap<>(configFromFiles);
    config.putAll(configOverrides);
    Settings settings =
        new Settings(
            include, exclude, linkOrder, config, provided, substituted, scan, shared, serviceTypes);
    return new Host(loader, settings, linkedFolder, pluginJars, warnings);
  }
}
