package dev.initcall.internal.link;

import dev.initcall.internal.config.ConfigValue;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything besides the tables that decides the outcome of linking.
 *
 * @param include packages, classes or entries; empty to include everything
 * @param config the value of each configuration symbol
 * @param provided the symbols that the program defines itself
 * @param substituted those of them whose own initcalls are skipped
 * @param scan the packages in which classes need no table
 * @param shared the packages that even an isolated module takes from the host
 * @param services the types whose ordinary providers join their sections
 */
public record Settings(
    Set<String> include,
    Set<String> exclude,
    List<String> order,
    Map<String, ConfigValue> config,
    Map<String, Definition> provided,
    Set<String> substituted,
    List<String> scan,
    Set<String> shared,
    Set<Class<?>> services) {
  public Settings {
    include = Set.copyOf(include);
    exclude = Set.copyOf(exclude);
    order = List.copyOf(order);
    config = Map.copyOf(config);
    provided = Map.copyOf(provided);
    scan = List.copyOf(scan);
    shared = Set.copyOf(shared);
    substituted = Set.copyOf(substituted);
    services = Set.copyOf(services);
  }

  /** Returns whether {@code include} and {@code exclude} let a class or an entry of the host in. */
  public boolean selects(String name) {
    return (include.isEmpty() || longestMatch(name, include) != null) && !excludes(name);
  }

  /** Returns whether {@code exclude} names an entry. Unlike {@code include}, it covers modules. */
  public boolean excludes(String name) {
    return !exclude.isEmpty() && longestMatch(name, exclude) != null;
  }

  boolean namesEntries() {
    return !include.isEmpty() || !exclude.isEmpty() || !order.isEmpty();
  }

  /** Returns the longest of the names that is this one, or a class or package around it. */
  static @Nullable String longestMatch(String name, Set<String> names) {
    for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
      String prefix = name.substring(0, end);
      if (names.contains(prefix)) {
        return prefix;
      }
    }
    return null;
  }
}
