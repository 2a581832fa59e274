package dev.initcall.internal.setup;

import dev.initcall.LinkException;
import dev.initcall.internal.config.CommandLine;
import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.ConfigValue;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.message.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Reads what is given to a kernel's builder, and throws {@link LinkException} for bad input. */
final class UserFiles {
  private interface Reading<T> {
    T read() throws BadInputException;
  }

  private UserFiles() {}

  static List<Path> jarsIn(Path directory) {
    return read(() -> Jars.in(directory));
  }

  static ClassLoader openPlugins(List<Path> jars, ClassLoader parent) {
    return read(() -> Jars.open("plugins", jars, parent));
  }

  static Map<String, ConfigValue> config(Path file, List<String> warnings) {
    return read(() -> ConfigFile.read(file, warnings));
  }

  static List<String> words(String commandLine) {
    return read(() -> CommandLine.split(commandLine));
  }

  private static <T> T read(Reading<T> reading) {
    try {
      return reading.read();
    } catch (BadInputException e) {
      throw new LinkException(e.getMessage());
    }
  }
}
