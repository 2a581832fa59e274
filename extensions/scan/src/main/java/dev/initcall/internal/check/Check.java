package dev.initcall.internal.check;

import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.discover.SearchPath;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Condition;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.Services;
import dev.initcall.internal.link.Settings;
import dev.initcall.internal.link.UnmatchedNames;
import dev.initcall.internal.message.FindMessage;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.internal.message.Message;
import dev.initcall.internal.message.Spelling;
import dev.initcall.internal.scan.Scan;
import dev.initcall.internal.scan.ScanMessage;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks for link problems, and for differences between tables and classes. */
public final class Check {
  private Check() {}

  /**
   * Checks the application without its loadable modules. Their tables are used only to recognise
   * the settings that are meant for them.
   */
  public static Findings of(Host host, List<Table> ofModules) {
    Image image = host.image();
    Settings settings = host.settings();
    List<Table> tables = host.found().tables();
    List<Table> annotatedTables = tables.stream().filter(table -> !table.isOfProviders()).toList();

    Set<String> errors = new LinkedHashSet<>(image.problems());
    Scan scan = Scan.of(host.loader(), List.of(), annotatedTables, host.found().superseded());
    TableAudit audit = new TableAudit(annotatedTables, host.loader(), settings::selects, scan);
    errors.addAll(audit.differences());

    errors.addAll(Services.faults(image));

    Set<String> warnings = new LinkedHashSet<>(image.warnings());
    warnings.addAll(audit.gaps(/* areErrors= */ false));
    SearchPath path = SearchPath.of(host.loader());
    warnings.addAll(absentJars(path));
    // Nested jars need a warning only on a plain class path. Under a running launcher, the scan
    // has read them through the loader's own URLs.
    if (path.isComplete() && path.otherUrls().isEmpty() && !path.elements().isEmpty()) {
      warnings.addAll(nestedJars(path.elements().get(0)));
    }
    // An exclude that matches no table may still match a class that has none, so it is no typo.
    Set<String> annotated = new HashSet<>();
    scan.tables().forEach(table -> annotated.add(table.rows().get(0).owner()));
    scan.faults().forEach(fault -> annotated.add(fault.owner()));
    scan.gaps().stream().map(Scan.Gap::owner).filter(Objects::nonNull).forEach(annotated::add);
    for (String refuted : UnmatchedNames.warningsRefutedBy(annotated, settings)) {
      warnings.removeIf(warning -> warning.startsWith(refuted));
    }
    warnings.addAll(image.unmatched());
    List<Table> all = Stream.concat(tables.stream(), ofModules.stream()).toList();
    warnings.addAll(new UnmatchedNames(all).inOrder(settings.order()));
    warnings.addAll(untestedSettings(settings.config().keySet(), all));

    // An unreadable jar or folder is only a warning when the application starts. Here it is an
    // error, since its classes were not checked. Other files, such as POMs, hold no classes.
    path.skipped().entrySet().stream()
        .filter(file -> Jars.hasSuffix(file.getKey().getName()) || file.getKey().isDirectory())
        .forEach(file -> errors.add(file.getValue()));
    errors.addAll(tagged(warnings, FindMessage.BOOT_LAYOUT));
    errors.addAll(tagged(warnings, FindMessage.CANNOT_SEARCH));
    if (all.isEmpty() && errors.isEmpty()) {
      errors.add(FindMessage.NO_TABLE.format());
    }
    warnings.removeAll(errors);
    return new Findings(List.copyOf(errors), List.copyOf(warnings));
  }

  private static List<String> tagged(Collection<String> messages, Message kind) {
    return messages.stream().filter(message -> message.startsWith(kind.tag())).toList();
  }

  /** Warns of each absent jar that an executable jar names, unless it is elsewhere on the path. */
  private static List<String> absentJars(SearchPath path) {
    Set<String> present = path.elements().stream().map(File::getName).collect(Collectors.toSet());
    List<String> warnings = new ArrayList<>();
    path.namedByExecutable()
        .forEach(
            (jar, executable) -> {
              String name = jar.getName();
              if (Jars.hasSuffix(name) && !jar.exists() && !present.contains(name)) {
                warnings.add(FindMessage.ABSENT_JAR.format(executable, jar));
              }
            });
    return warnings;
  }

  /** Warns of each jar inside an executable jar, since its launcher may load it. */
  private static List<String> nestedJars(File application) {
    try (JarFile jar = new JarFile(application, /* verify= */ false)) {
      Manifest manifest = jar.getManifest();
      if (manifest == null || manifest.getMainAttributes().getValue("Main-Class") == null) {
        return List.of();
      }
      return jar.stream()
          .filter(entry -> Jars.hasSuffix(entry.getName()))
          .map(entry -> ScanMessage.NESTED_JAR.format(application, entry.getName()))
          .toList();
    } catch (IOException e) {
      return List.of(); // It is a folder, or the scan has reported it.
    }
  }

  private static List<String> untestedSettings(Set<String> configured, List<Table> tables) {
    Set<String> tested =
        tables.stream()
            .flatMap(table -> table.rows().stream())
            .flatMap(row -> row.conditions().stream())
            .filter(condition -> !condition.isClass())
            .map(Condition::symbol)
            .collect(Collectors.toSet());
    Spelling spelling = new Spelling(tested);
    return configured.stream()
        .filter(symbol -> !tested.contains(symbol))
        .sorted()
        .map(
            symbol ->
                LinkMessage.UNTESTED_SETTING.format(
                    symbol, Spelling.suggesting(spelling.nearMiss(symbol))))
        .toList();
  }
}
