package dev.initcall.processor.write;

import dev.initcall.internal.rules.SourceType;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Decides how one source file spells each class: by its simple name, unless another class has taken
 * that.
 */
final class Imports {
  private static final Pattern QUALIFIED_NAME = Pattern.compile("([a-z]+\\.)+[A-Z]\\w+");

  private final String packageName;

  /** The top-level class that each simple name stands for. */
  private final Map<String, String> bySimpleName = new HashMap<>();

  Imports(String packageName) {
    this.packageName = packageName;
  }

  String spell(SourceType type) {
    String topLevel = type.topLevelName();
    return spell(topLevel) + type.toString().substring(topLevel.length());
  }

  /** Spells the classes that a template names in full, and then formats it with the arguments. */
  String fill(String template, Object... arguments) {
    return QUALIFIED_NAME
        .matcher(template)
        .replaceAll(name -> spell(name.group()))
        .formatted(arguments);
  }

  /**
   * Returns the import lines. They include {@code java.lang}, since a class in the table's package
   * may hide one of its names.
   */
  String lines() {
    return bySimpleName.values().stream()
        .filter(name -> name.contains("."))
        .filter(name -> !name.substring(0, name.lastIndexOf('.')).equals(packageName))
        .map(name -> "import " + name + ";\n")
        .sorted()
        .collect(Collectors.joining());
  }

  private String spell(String topLevel) {
    if (!topLevel.contains(".")) {
      // A class in the unnamed package has no other spelling, so it takes the name from any other.
      bySimpleName.put(topLevel, topLevel);
    }
    String simpleName = topLevel.substring(topLevel.lastIndexOf('.') + 1);
    bySimpleName.putIfAbsent(simpleName, topLevel);
    return topLevel.equals(bySimpleName.get(simpleName)) ? simpleName : topLevel;
  }
}
