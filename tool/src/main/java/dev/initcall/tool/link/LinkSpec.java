package dev.initcall.tool.link;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What {@code link} needs besides the application.
 *
 * @param jvmOptions the options that the application always runs with, one argument of java each
 */
public record LinkSpec(String mainClass, Path output, List<String> jvmOptions) {
  private static final String PROPERTY = "(?s)-Dinitcall\\.\\w+=.*";

  /** Returns the {@code initcall.*} properties among the JVM options. */
  public Map<String, String> properties() {
    Map<String, String> properties = new LinkedHashMap<>();
    for (String option : jvmOptions) {
      if (option.matches(PROPERTY)) {
        String[] parts = option.substring("-D".length()).split("=", 2);
        properties.put(parts[0], parts[1]);
      }
    }
    return properties;
  }

  List<String> otherOptions() {
    return jvmOptions.stream().filter(option -> !option.matches(PROPERTY)).toList();
  }
}
