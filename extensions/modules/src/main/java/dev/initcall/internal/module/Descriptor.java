package dev.initcall.internal.module;

import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.message.Spelling;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.jspecify.annotations.Nullable;

/** What a module's manifest says about it. A malformed attribute counts as absent. */
final class Descriptor {
  private static final String PREFIX = "Initcall-";
  private static final String NAME = PREFIX + "Module";
  private static final String REQUIRES = PREFIX + "Requires";
  private static final String ISOLATED = PREFIX + "Isolated";
  private static final String EXCLUSIVE = PREFIX + "Exclusive";

  final String name;

  /** Whether the name is the manifest's, and not the file's. */
  final boolean isNamed;

  /** The version as it is written, or null if there is none. */
  final @Nullable String version;

  /** Maps each required module to the lowest version that will do, or to the empty string. */
  final Map<String, String> requires = new LinkedHashMap<>();

  final boolean isIsolated;
  final boolean isExclusive;

  private final Path path;
  private final Attributes unread;
  private final List<String> problems;

  Descriptor(Path path, Manifest manifest, List<String> problems, List<String> warnings) {
    this.path = path;
    this.problems = problems;
    unread = new Attributes(manifest.getMainAttributes());
    String given = take(NAME);
    isNamed = given != null && isName(given);
    name = given != null && isNamed ? given : Jars.baseName(path.toAbsolutePath().normalize());
    if (given != null && !isNamed) {
      addMalformed(NAME, given, "one name, without spaces, commas, <, > or =");
    }
    String written = take("Implementation-Version");
    written = written != null ? written : take("Bundle-Version");
    version = "".equals(written) ? null : written;
    isIsolated = takeFlag(ISOLATED);
    isExclusive = takeFlag(EXCLUSIVE);
    takeRequirements();
    for (Object key : unread.keySet()) {
      if (key.toString().regionMatches(true, 0, PREFIX, 0, PREFIX.length())) {
        Spelling known = new Spelling(List.of(NAME, REQUIRES, ISOLATED, EXCLUSIVE));
        String nearest = known.suggestion(key.toString());
        warnings.add(ModuleMessage.MODULE_UNKNOWN_ATTRIBUTE.format(this, key, nearest));
      }
    }
  }

  /** Compares two versions as Maven does. One that is not comparable is below all others. */
  static int compare(@Nullable String one, @Nullable String other) {
    return one == null || other == null || !isComparable(one) || !isComparable(other)
        ? Boolean.compare(isComparable(one), isComparable(other))
        : new ComparableVersion(bare(one)).compareTo(new ComparableVersion(bare(other)));
  }

  static boolean isComparable(@Nullable String version) {
    return version != null && version.matches("[vV]?\\d.*");
  }

  /** Names the module in a message. */
  @Override
  public String toString() {
    return name + " (" + path + ")";
  }

  /** Drops the {@code v} of a Git tag, and the build suffix that semantic versioning ignores. */
  private static String bare(String version) {
    return version.replaceAll("^[vV]|\\+.*", "");
  }

  private void takeRequirements() {
    String value = Objects.requireNonNullElse(take(REQUIRES), "");
    for (String item : value.isEmpty() ? new String[0] : value.split(",", -1)) {
      String[] parts = item.split(">=", 2);
      String least = parts.length == 1 ? "" : parts[1].strip();
      if (isName(parts[0].strip())
          && (parts.length == 1 || (isName(least) && isComparable(least)))) {
        requires.merge(parts[0].strip(), least, BinaryOperator.maxBy(Descriptor::compare));
      } else {
        addMalformed(REQUIRES, value, "a list such as \"storage >= 1.2, themes\"");
      }
    }
  }

  private boolean takeFlag(String attribute) {
    String value = take(attribute);
    if (value != null && !value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
      addMalformed(attribute, value, "true or false");
    }
    return Boolean.parseBoolean(value);
  }

  private @Nullable String take(String attribute) {
    Object value = unread.remove(new Attributes.Name(attribute));
    return value == null ? null : value.toString().strip();
  }

  private void addMalformed(String attribute, String value, String wanted) {
    problems.add(ModuleMessage.MODULE_ATTRIBUTE.format(this, attribute, value, wanted));
  }

  private static boolean isName(String text) {
    return text.matches("[^\\s,<>=]+");
  }
}
