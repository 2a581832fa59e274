package dev.initcall.internal.check;

import dev.initcall.internal.config.ServicesFile;
import dev.initcall.internal.format.Row;
import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;

/** Finds the {@code service = true} entries that a {@link ServiceLoader} would miss. */
final class ServiceAudit {
  private final ClassLoader loader;
  private final Map<String, Set<String>> providersByType = new HashMap<>();

  ServiceAudit(ClassLoader loader) {
    this.loader = loader;
  }

  /**
   * Returns whether the row has {@code service = true} but no services file lists its class. A
   * build tool may have copied the user's services file over the merged file, or a packager may
   * have dropped the file.
   */
  boolean isUnlisted(Row row) {
    String type = row.type();
    return row.isService()
        && !row.isLeftOutOfBuild()
        && type != null
        && !providersByType
            .computeIfAbsent(type, this::providersOf)
            .contains(row.owner().replace('$', '.'));
  }

  private Set<String> providersOf(String type) {
    Set<String> providers = new HashSet<>();
    try {
      for (URL file : Collections.list(loader.getResources(ServicesFile.pathOf(type)))) {
        ServicesFile.namesIn(file).forEach(name -> providers.add(name.replace('$', '.')));
      }
    } catch (IOException e) {
      // A ServiceLoader could not read the rest either, so those providers count as unlisted.
    }
    return providers;
  }
}
