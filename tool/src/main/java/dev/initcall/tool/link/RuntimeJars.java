package dev.initcall.tool.link;

import dev.initcall.Registry;
import dev.initcall.internal.check.ScanArtifact;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.link.Extension;
import dev.initcall.internal.link.TypeNames;
import dev.initcall.internal.message.FindMessage;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.internal.module.ModulesArtifact;
import dev.initcall.spi.EntryTable;
import dev.initcall.tool.inspect.Application;
import dev.initcall.tool.text.ToolMessage;
import java.util.List;

/**
 * Checks the initcall jars on an application's class path. The tool reads the application with its
 * own copies of them, but a linked folder runs with the application's.
 */
final class RuntimeJars {
  private final Application application;

  RuntimeJars(Application application) {
    this.application = application;
  }

  /** Throws if the linked folder could not start. */
  void requireEnoughToStart() {
    if (!has(Registry.class) || !has(EntryTable.class)) {
      throw ToolMessage.CORE_NOT_ON_CLASS_PATH.refusal();
    }
    if (!application.host.settings().scan().isEmpty() && lacksArtifact(ScanArtifact.class)) {
      throw LinkMessage.MISSING_ARTIFACT.refusal("scan", "scan", Extension.RELEASE);
    }
    int readable = newestReadableFormat();
    for (Table table : application.host.found().tables()) {
      EntryTable code = table.code();
      boolean isGenerated = code.getClass().getClassLoader().equals(application.loader);
      if (isGenerated && code.format() > readable) {
        throw FindMessage.TABLE_FORMAT.refusal(
            code.getClass().getName(), table.origin(), code.format(), readable);
      }
    }
  }

  /** Returns a warning if the application could not load a module. */
  List<String> warningsAboutModules() {
    return lacksArtifact(ModulesArtifact.class)
        ? List.of(LinkMessage.MISSING_ARTIFACT.format("a module", "modules", Extension.RELEASE))
        : List.of();
  }

  /** A core without {@link Extension} is from before 0.3.0, and has every feature inside. */
  private boolean lacksArtifact(Class<? extends Extension> entryPoint) {
    return has(Extension.class) && !has(entryPoint);
  }

  private int newestReadableFormat() {
    try {
      Class<?> format = TypeNames.load(TableFormat.class.getName(), application.loader);
      return format.getField("VERSION").getInt(null);
    } catch (ReflectiveOperationException e) {
      return TableFormat.VERSION; // A shrinker has removed the class, so only the start can tell.
    }
  }

  private boolean has(Class<?> type) {
    return TypeNames.exists(type.getName(), application.loader);
  }
}
