package dev.initcall.internal.setup;

import dev.initcall.LinkException;
import dev.initcall.internal.config.CommandLine;
import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.Inputs;
import dev.initcall.internal.config.LinkOrderFile;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.link.TypeNames;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.message.InputMessage;
import dev.initcall.internal.message.LinkMessage;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What each {@code initcall.*} property means. A start without any does not load this class. */
final class Property {
  private Property() {}

  /** Takes the name after {@code initcall.}, and where the value came from, for a message. */
  static void apply(String name, String value, String source, Setup setup) {
    try {
      switch (name) {
        case "order" ->
            setup.linkOrder.addAll(0, LinkOrderFile.read(Path.of(value), setup.warnings));
        case "config" ->
            setup.configOverrides.putAll(ConfigFile.read(Path.of(value), setup.warnings));
        case "set" -> set(value, setup);
        case "cmdline" -> setup.words.addAll(CommandLine.split(value));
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
    } catch (BadInputException | IllegalArgumentException e) {
      throw new LinkException(
          InputMessage.BAD_PROPERTY.format(source, String.valueOf(e.getMessage())));
    }
  }

  /** Loads the types of {@code initcall.services}. A nested one may be written with a dot. */
  static List<Class<?>> load(List<String> names, ClassLoader loader) {
    List<Class<?>> types = new ArrayList<>();
    for (String name : names) {
      Class<?> type = TypeNames.load(name, loader);
      if (type == null) {
        throw new LinkException(LinkMessage.UNKNOWN_SERVICE.format(name));
      }
      types.add(type);
    }
    return types;
  }

  private static void set(String words, Setup setup) throws BadInputException {
    for (String word : CommandLine.split(words)) {
      String value = CommandLine.value(word);
      if (value == null || value.contains(",CONFIG_")) {
        throw new BadInputException(InputMessage.NO_SETTING_VALUE.format(word));
      }
      String symbol = Inputs.configSymbol(word.substring(0, word.indexOf('=')));
      setup.configOverrides.put(symbol, ConfigFile.spelling(value));
    }
  }

  private static void addPlugins(String folders, Setup setup) throws BadInputException {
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
