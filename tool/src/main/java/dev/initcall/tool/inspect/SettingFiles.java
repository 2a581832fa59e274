package dev.initcall.tool.inspect;

import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.ConfigValue;
import dev.initcall.internal.config.LinkOrderFile;
import dev.initcall.internal.config.TextFile;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.setup.Setup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An application's config and order files. Each is read once, since it may be a pipe. */
public final class SettingFiles {
  static final String CONFIG = "initcall.config";
  static final String ORDER = "initcall.order";

  private final Map<String, String> texts = new LinkedHashMap<>();
  private final Map<String, ConfigValue> config = new HashMap<>();
  private final List<String> order = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  public SettingFiles(ApplicationSpec spec) throws BadInputException {
    for (Path file : spec.configFiles()) {
      String text = TextFile.read(file, warnings);
      config.putAll(ConfigFile.parse(file.toString(), text, warnings));
      texts.merge(CONFIG, text, (earlier, later) -> earlier + "\n" + later);
    }
    if (spec.orderFile() != null) {
      String text = TextFile.read(spec.orderFile(), warnings);
      order.addAll(LinkOrderFile.parse(spec.orderFile().toString(), text));
      texts.put(ORDER, text);
    }
  }

  /** Returns the texts, each under the name of the property that takes such a file. */
  public Map<String, String> texts() {
    return texts;
  }

  /** Adds the files' settings, except those of a file that one of the properties replaces. */
  void applyTo(Setup setup, Set<String> properties) {
    if (!properties.contains(CONFIG)) {
      setup.configFromFiles.putAll(config);
    }
    if (!properties.contains(ORDER)) {
      setup.linkOrder.addAll(order);
    }
    setup.warnings.addAll(warnings);
  }
}
