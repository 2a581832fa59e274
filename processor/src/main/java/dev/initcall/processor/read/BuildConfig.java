package dev.initcall.processor.read;

import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.message.CompileMessage;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;

/** The configuration given at build time, with values as the file spells them. */
public record BuildConfig(Map<String, String> values) {
  public static final String OPTION = "initcall.config";
  public static final BuildConfig NONE = new BuildConfig(Map.of());

  public static BuildConfig read(Map<String, String> options, Reporter reporter) {
    String file = options.get(OPTION);
    try {
      if (file != null) {
        return new BuildConfig(ConfigFile.read(Path.of(file)));
      }
      if (options.containsKey(OPTION)) {
        reporter.error(CompileMessage.CONFIG_FILE, "no file is named; add =FILE");
      }
    } catch (BadInputException | InvalidPathException e) {
      reporter.error(CompileMessage.CONFIG_FILE, String.valueOf(e.getMessage()));
    }
    return NONE;
  }
}
