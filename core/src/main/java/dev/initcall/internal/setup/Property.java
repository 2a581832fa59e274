package dev.initcall.internal.setup;

import dev.initcall.LinkException;
import dev.initcall.internal.config.CommandLine;
import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.Inputs;
import dev.initcall.internal.config.LinkOrderFile;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.link.TypeNames;
import dev.initcall.internal.message.InputMessage;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.internal.message.Spelling;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What each {@code initcall.*} property means. A start without any does not load this class. */
final class Property {
  /** The build plugins and the processor read these, and Maven passes them on to tests. */
  private static final Set<String> OF_BUILD_TOOLS =
      Set.of("index", "linkFolder", "mainClass", "mapFile", "provide", "skip", "tool", "version");

  private Property() {}

  /** Warns if a property or variable whose name starts like ours is none of ours. */
  static void warnIfUnknown(String given, boolean isVariable, List<String> warnings) {
    List<String> known = new ArrayList<>();
    for (String name : Setup.propertyNames()) {
      String property = Setup.PREFIX.concat(name);
      known.add(isVariable ? Setup.variableOf(property) : property);
    }
    if (!known.contains(given) && !OF_BUILD_TOOLS.contains(given.replace(Setup.PREFIX, ""))) {
      warnings.add(
          InputMessage.UNKNOWN_PROPERTY.format(given, new Spelling(known).suggestion(given)));
    }
  }

  /** Applies the property {@code initcall.NAME}. Messages call it by its {@code source}. */
  static void apply(String name, String value, String source, Setup setup) {
    try {
      switch (name) {
        case "order" ->
            setup.linkOrder.addAll(0, LinkOrderFile.read(Path.of(value), setup.warnings));
        case "config" ->
            setup.configOverrides.putAll(ConfigFile.read(Path.of(value), setup.warnings));
        case "set" -> set(words(value), source, setup);
        case "cmdline" -> setup.words.addAll(words(value));
        case "scan" -> setup.scan.addAll(names(name, value));
        case "exclude" -> setup.exclude.addAll(names(name, value));
        case "services" -> setup.serviceNames.addAll(names(name, value));
        case "plugins" -> addPlugins(value, setup);
        case "strict" ->
            setup.strict = CommandLine.parseBoolean(value.isBlank() ? null : value.strip());
        case "keepGoing" ->
            setup.keepGoing = CommandLine.parseBoolean(value.isBlank() ? null : value.strip());
        case "stopTimeout" -> setup.stopTimeout = Inputs.timeout(value);
        default -> throw new AssertionError(name);
      }
    } catch (LinkException | IllegalArgumentException e) {
      throw InputMessage.BAD_PROPERTY.refusal(source, String.valueOf(e.getMessage()));
    }
  }

  /** Loads the types of {@code initcall.services}. A nested one may be written with a dot. */
  static List<Class<?>> load(List<String> names, ClassLoader loader) {
    List<Class<?>> types = new ArrayList<>();
    for (String name : names) {
      try {
        types.add(TypeNames.load(name, loader));
      } catch (ClassNotFoundException e) {
        throw LinkMessage.UNKNOWN_SERVICE.refusal(name);
      }
    }
    return types;
  }

  /**
   * Splits a text into words. It refuses quotes around the whole text, which were probably meant
   * for a shell.
   */
  private static List<String> words(String text) {
    List<String> words = CommandLine.split(text);
    String line = text.strip();
    if (Inputs.startsWithOtherQuote(line)
        || (line.startsWith("\"") && words.size() == 1 && line.matches("(?s).*\\s.*"))) {
      throw InputMessage.QUOTED_AS_A_WHOLE.refusal();
    }
    return words;
  }

  /** A faulty word is named by its number, because it may be part of a secret. */
  private static void set(List<String> words, String source, Setup setup) {
    for (int i = 0; i < words.size(); i++) {
      String[] parts = words.get(i).split("=", 2);
      if (parts.length < 2
          || !Names.isConfigSymbol(parts[0])
          || Inputs.holdsSecondSetting(parts[1])
          || Inputs.startsWithOtherQuote(parts[1])
          || parts[1].contains("\\\"")) {
        throw InputMessage.NO_SETTING_VALUE.refusal(i + 1);
      }
      setup.set(parts[0], parts[1], source);
    }
  }

  private static void addPlugins(String folders, Setup setup) {
    for (String folder : folders.split(File.pathSeparator, -1)) {
      if (!folder.isBlank()) {
        setup.pluginJars.addAll(Jars.in(Path.of(folder)));
      }
    }
  }

  private static List<String> names(String property, String text) {
    List<String> names = new ArrayList<>();
    for (String name : text.split(",", -1)) {
      if (!name.isBlank()) {
        names.add(name.strip());
      }
    }
    return Inputs.qualifiedNames(property, names.toArray(new String[0]));
  }
}
