package dev.initcall.internal.config;

import dev.initcall.internal.message.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads Linux's {@code .config} format into the value of each symbol. */
public final class ConfigFile {
  private ConfigFile() {}

  /** Reads a file for a build, which refuses a faulty line. */
  public static Map<String, ConfigValue> read(Path file) throws BadInputException {
    return parse(file.toString(), TextFile.read(file));
  }

  /** Reads a file for a start. As in Linux, a faulty line adds a warning and stops nothing. */
  public static Map<String, ConfigValue> read(Path file, List<String> warnings)
      throws BadInputException {
    return parse(file.toString(), TextFile.read(file, warnings), warnings);
  }

  /** Parses a file for a start, and refuses it only if no line looks like a setting. */
  public static Map<String, ConfigValue> parse(String source, String text, List<String> warnings)
      throws BadInputException {
    ConfigParser parser = new ConfigParser(source, warnings);
    Map<String, ConfigValue> values = parser.parse(text);
    if (parser.sawOnlyForeignLines()) {
      parser.refuseFaultyLine();
    }
    return values;
  }

  /** Returns the value of each symbol that the text sets, and refuses a faulty line. */
  public static Map<String, ConfigValue> parse(String source, String text)
      throws BadInputException {
    ConfigParser parser = new ConfigParser(source, new ArrayList<>());
    Map<String, ConfigValue> values = parser.parse(text);
    parser.refuseFaultyLine();
    return values;
  }
}
