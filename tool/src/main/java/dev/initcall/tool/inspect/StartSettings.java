package dev.initcall.tool.inspect;

import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.LinkOrderFile;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.config.TextFile;
import dev.initcall.internal.setup.Setup;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/** Turns the tool's options into a kernel's settings. It reads each file once, even a pipe. */
public final class StartSettings {
  public static final String CONFIG = "initcall.config";
  private static final String ORDER = "initcall.order";

  final Setup setup = new Setup();
  private final Map<String, String> properties = new LinkedHashMap<>();
  private final Map<String, String> files = new LinkedHashMap<>();

  /** Each given {@code initcall.*} property replaces the option of the same meaning. */
  StartSettings(ApplicationSpec spec, Map<String, String> given) {
    for (String name : spec.sharedPackages()) {
      if (!Names.isQualifiedName(name)) {
        throw ToolMessage.SHARE_OPTION.refusal(name);
      }
      setup.shared.add(name);
    }
    for (File file : given.containsKey(CONFIG) ? List.<File>of() : spec.configFiles()) {
      setup.configFromFiles.putAll(
          ConfigFile.parse(file.getPath(), read(CONFIG, file), setup.warnings));
    }
    File order = spec.orderFile();
    if (order != null && !given.containsKey(ORDER)) {
      setup.linkOrder.addAll(LinkOrderFile.parse(order.getPath(), read(ORDER, order)));
    }
    properties.put("initcall.scan", String.join(",", spec.scannedPackages()));
    properties.put("initcall.services", String.join(",", spec.serviceTypes()));
    properties.values().removeIf(String::isEmpty);
    properties.putAll(given);
    setup.applyProperties(usableHere(), /* environment= */ Map.of());
  }

  /** Returns the properties that a linked folder sets, besides those for the {@link #files}. */
  public Map<String, String> properties() {
    return properties;
  }

  /** Returns the texts of the config and order files, by the property that takes such a file. */
  public Map<String, String> files() {
    return files;
  }

  private String read(String property, File file) {
    String text = TextFile.read(file.toPath(), setup.warnings);
    files.merge(property, text, (earlier, later) -> earlier + "\n" + later);
    return text;
  }

  /** Leaves out a property whose file is absent, since it may exist where the application runs. */
  private Properties usableHere() {
    Properties usable = new Properties();
    usable.putAll(properties);
    for (String property : List.of(CONFIG, ORDER, "initcall.plugins")) {
      String paths = properties.getOrDefault(property, "");
      if (Stream.of(paths.split(File.pathSeparator, -1))
          .anyMatch(path -> !path.isBlank() && !new File(path).exists())) {
        usable.remove(property);
        setup.warnings.add(ToolMessage.OPTION_NOT_CHECKED.format("-D" + property + "=" + paths));
      }
    }
    return usable;
  }
}
