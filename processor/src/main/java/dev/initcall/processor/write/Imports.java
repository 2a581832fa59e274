package dev.initcall.processor.write;

import dev.initcall.internal.rules.SourceType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Decides how one source file spells each class: by its simple name, unless another class has taken
 * that.
 */
final class Imports {
  private final String packageName;

  /** The package of the top-level class that each simple name stands for. */
  private final Map<String, String> packageByName = new HashMap<>();

  Imports(String packageName) {
    this.packageName = packageName;
  }

  String spell(Class<?> topLevel) {
    return spell(topLevel.getPackageName(), topLevel.getSimpleName());
  }

  String spell(SourceType type) {
    List<String> names = type.simpleNames();
    StringBuilder text =
        new StringBuilder(
            type.erasure().isKeyword() ? names.get(0) : spell(type.packageName(), names.get(0)));
    for (int i = 1; i < names.size(); i++) {
      text.append('.').append(names.get(i));
    }
    return text.append("[]".repeat(type.erasure().dimensions())).toString();
  }

  String spell(String home, String simpleName) {
    if (home.isEmpty()) {
      // A class in the unnamed package has no other spelling, so it takes the name from any other.
      packageByName.put(simpleName, home);
    }
    String holder = packageByName.putIfAbsent(simpleName, home);
    return holder == null || holder.equals(home) ? simpleName : home + "." + simpleName;
  }

  /**
   * Returns the import lines. They include {@code java.lang}, since a class in the table's package
   * may hide one of its names.
   */
  String lines() {
    SortedSet<String> lines = new TreeSet<>();
    for (Map.Entry<String, String> each : packageByName.entrySet()) {
      if (!each.getValue().equals(packageName)) {
        lines.add("import " + each.getValue() + "." + each.getKey() + ";\n");
      }
    }
    return String.join("", lines);
  }
}
