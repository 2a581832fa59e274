package dev.initcall;

import dev.initcall.internal.config.LinkOrderFile;
import dev.initcall.internal.message.BadInputException;
import java.nio.file.Path;

/** Sets up the process-wide kernel from the {@code initcall.*} system properties. */
final class PropertySettings {
  private PropertySettings() {}

  static void apply(String name, String value, Kernel.Builder builder) {
    try {
      switch (name) {
        case "initcall.order" ->
            builder.linkOrder(LinkOrderFile.read(Path.of(value)).toArray(new String[0]));
        case "initcall.config" -> builder.config(Path.of(value));
        case "initcall.cmdline" -> builder.commandLine(value);
        case "initcall.scan" -> {
          for (String each : value.split(",", -1)) {
            if (!each.isBlank()) {
              builder.scan(each.strip());
            }
          }
        }
        case "initcall.linked" -> builder.linkedFolder = value;
        case "initcall.strict" -> {
          if (CommandLine.parseBoolean(value.isEmpty() ? null : value)) {
            builder.strict();
          }
        }
        default -> throw new AssertionError(name);
      }
    } catch (BadInputException | IllegalArgumentException e) {
      throw LinkException.of("-D" + name + ": " + e.getMessage());
    }
  }
}
