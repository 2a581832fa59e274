package dev.initcall.internal.module;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the classes that a module has but cannot use, because the host's differing copy wins. */
final class Clashes {
  private static final int MOST_NAMED = 10;
  private static final int MOST_CAUSES = 8;

  private Clashes() {}

  /** Returns a warning for each of the module's jars that has such classes among the given ones. */
  static List<String> warnings(ModuleLoader loader, Predicate<String> among) {
    List<String> warnings = new ArrayList<>();
    for (Archive archive : loader.files.archives) {
      try {
        List<String> classes = new ArrayList<>();
        for (String name : archive.classNames()) {
          if (among.test(name) && clashes(name, archive, loader)) {
            classes.add(name);
          }
        }
        if (!classes.isEmpty()) {
          warnings.add(
              ModuleMessage.MODULE_CLASH.format(loader.files.name(), archive.path, list(classes)));
        }
      } catch (IOException e) {
        warnings.add(ModuleMessage.MODULE_UNREADABLE.format(archive.path, e));
      }
    }
    return warnings;
  }

  /** Returns lines about those of these classes that a linkage error among the causes names. */
  static String explain(ModuleLoader loader, Throwable failure) {
    String errors =
        Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
            .limit(MOST_CAUSES)
            .filter(LinkageError.class::isInstance)
            .map(error -> String.valueOf(error.getMessage()).replace('/', '.'))
            .collect(Collectors.joining(" "));
    List<String> lines = errors.isEmpty() ? List.of() : warnings(loader, errors::contains);
    return lines.isEmpty() ? "" : "\n" + String.join("\n", lines);
  }

  private static boolean clashes(String name, Archive archive, ModuleLoader loader)
      throws IOException {
    if (loader.precedence.isOwnFirst(name)
        || loader.precedence.isShared(name)
        || loader.outsideHolderOf(name) == null) {
      return false;
    }
    try (InputStream used = loader.getResourceAsStream(Archive.fileOf(name))) {
      Archive.Content own = archive.read(Archive.fileOf(name));
      return used != null && own != null && !Arrays.equals(own.bytes(), used.readAllBytes());
    }
  }

  /** Names the first few classes, with the outer ones before those that are nested. */
  private static String list(List<String> classes) {
    classes.sort(
        Comparator.comparing((String name) -> name.contains("$")).thenComparing(name -> name));
    int more = classes.size() - MOST_NAMED;
    return more <= 0
        ? String.join(", ", classes)
        : String.join(", ", classes.subList(0, MOST_NAMED)) + " and " + more + " more";
  }
}
