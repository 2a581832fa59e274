package dev.initcall;

import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.table.Jars;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks and reads what a program hands to the API, failing with the API's exceptions. */
final class Inputs {
  private Inputs() {}

  static List<String> qualifiedNames(String method, String[] names) {
    for (String name : names) {
      if (!Names.isQualifiedName(name)) {
        throw new IllegalArgumentException(
            method
                + ": \""
                + name
                + "\" is not a package or class name; give each name by itself, without wildcards");
      }
    }
    return List.of(names);
  }

  static String configSymbol(String symbol) {
    if (!Names.isConfigSymbol(symbol)) {
      throw new IllegalArgumentException(
          "\"" + symbol + "\" is not a configuration symbol; use ASCII letters, digits and '_'");
    }
    return symbol;
  }

  static Map<String, String> config(Path[] files) {
    Map<String, String> values = new HashMap<>();
    try {
      for (Path file : files) {
        values.putAll(ConfigFile.read(file));
      }
    } catch (BadInputException e) {
      throw LinkException.of(e.getMessage());
    }
    return values;
  }

  static List<String> words(String commandLine) {
    try {
      return CommandLine.split(commandLine);
    } catch (BadInputException e) {
      throw LinkException.of(e.getMessage());
    }
  }

  static List<Path> jarsIn(Path directory) {
    try {
      return Jars.in(directory);
    } catch (BadInputException e) {
      throw LinkException.of(e.getMessage());
    }
  }

  static URLClassLoader open(String name, List<Path> jars, ClassLoader parent) {
    try {
      return Jars.open(name, jars, parent);
    } catch (BadInputException e) {
      throw LinkException.of(e.getMessage());
    }
  }
}
