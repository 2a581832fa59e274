package dev.initcall.processor.read;

import dev.initcall.LinkException;
import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.ConfigValue;
import dev.initcall.internal.rules.CompileMessage;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The processor's options.
 *
 * @param config the configuration given at build time, with values as the file spells them
 * @param indexed the names of the foreign annotations whose classes are listed
 */
public record Options(Map<String, ConfigValue> config, SortedSet<String> indexed) {
  public static final String CONFIG = "initcall.config";
  public static final String INDEX = "initcall.index";

  public static Options read(Map<String, String> given, Reporter reporter) {
    SortedSet<String> indexed = new TreeSet<>();
    for (String name : Objects.requireNonNullElse(given.get(INDEX), "").split(",", -1)) {
      indexed.add(name.strip());
    }
    indexed.remove("");
    if (indexed.isEmpty() && given.containsKey(INDEX)) {
      reporter.error(CompileMessage.INDEX, "no annotation", "is named; add =NAME,NAME");
    }
    return new Options(readConfig(given, reporter), indexed);
  }

  private static Map<String, ConfigValue> readConfig(Map<String, String> given, Reporter reporter) {
    String file = given.get(CONFIG);
    try {
      if (file != null) {
        return ConfigFile.read(Path.of(file));
      }
      if (given.containsKey(CONFIG)) {
        reporter.error(CompileMessage.CONFIG_FILE, "no file is named; add =FILE");
      }
    } catch (LinkException | InvalidPathException e) {
      reporter.error(CompileMessage.CONFIG_FILE, String.valueOf(e.getMessage()));
    }
    return Map.of();
  }
}
