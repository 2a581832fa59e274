package dev.initcall.internal.module;

import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.message.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.jspecify.annotations.Nullable;

/**
 * What a module's manifest says about it.
 *
 * @param isNamed whether the name is the manifest's, and not the file's
 * @param version any text; it is parsed only for a comparison
 */
public record Descriptor(
    String name,
    boolean isNamed,
    @Nullable String version,
    List<Requirement> requires,
    boolean isIsolated,
    boolean isExclusive) {
  private static final String NAME = "Initcall-Module";
  private static final String REQUIRES = "Initcall-Requires";
  private static final String ISOLATED = "Initcall-Isolated";
  private static final String EXCLUSIVE = "Initcall-Exclusive";
  private static final List<String> KNOWN = List.of(NAME, REQUIRES, ISOLATED, EXCLUSIVE);

  /**
   * One item of {@code Initcall-Requires}.
   *
   * @param least the lowest version that will do, or null if any will
   */
  public record Requirement(String name, @Nullable String least) {
    @Override
    public String toString() {
      return least == null ? name : name + " >= " + least;
    }
  }

  /** Adds a problem for each malformed attribute, which then counts as absent. */
  static Descriptor of(Path path, Manifest manifest, List<String> problems, List<String> warnings) {
    Attributes main = manifest.getMainAttributes();
    String given = text(main, NAME);
    boolean isNamed = given != null && isName(given);
    String name = given != null && isNamed ? given : nameOfFile(path);
    String subject = name + " (" + path + ")";
    if (given != null && !isNamed) {
      problems.add(
          ModuleMessage.MODULE_ATTRIBUTE.format(
              subject, NAME, given, "one name, without spaces, commas, <, > or ="));
    }
    for (Object key : main.keySet()) {
      if (isMisspelt(key.toString())) {
        warnings.add(
            ModuleMessage.MODULE_UNKNOWN_ATTRIBUTE.format(
                subject, key, new Spelling(KNOWN).suggestion(key.toString())));
      }
    }
    String version = text(main, "Implementation-Version");
    version = version != null ? version : text(main, "Bundle-Version");
    return new Descriptor(
        name,
        isNamed,
        version == null || version.isEmpty() ? null : version,
        requirements(text(main, REQUIRES), subject, problems),
        flag(main, ISOLATED, subject, problems),
        flag(main, EXCLUSIVE, subject, problems));
  }

  static String nameOfFile(Path path) {
    return Jars.baseName(path.toAbsolutePath().normalize());
  }

  /** Returns the names of the modules that this one requires. */
  public List<String> requiredNames() {
    List<String> names = new ArrayList<>();
    for (Requirement requirement : requires) {
      names.add(requirement.name());
    }
    return names;
  }

  /** Returns whether the version is known to be high enough. */
  boolean satisfies(Requirement wanted) {
    return wanted.least() == null || compare(version, wanted.least()) >= 0;
  }

  /** Compares two versions as Maven does. One that is not comparable is below all others. */
  static int compare(@Nullable String one, @Nullable String other) {
    return one == null || other == null || !isComparable(one) || !isComparable(other)
        ? Boolean.compare(isComparable(one), isComparable(other))
        : new ComparableVersion(bare(one)).compareTo(new ComparableVersion(bare(other)));
  }

  static boolean isComparable(@Nullable String version) {
    return version != null
        && !bare(version).isEmpty()
        && Character.isDigit(bare(version).charAt(0));
  }

  /** Drops the {@code v} of a Git tag, and the build suffix that semantic versioning ignores. */
  private static String bare(String version) {
    int plus = version.indexOf('+');
    return version.substring(
        version.startsWith("v") || version.startsWith("V") ? 1 : 0,
        plus < 0 ? version.length() : plus);
  }

  private static List<Requirement> requirements(
      @Nullable String value, String subject, List<String> problems) {
    if (value == null || value.isEmpty()) {
      return List.of();
    }
    List<Requirement> requirements = new ArrayList<>();
    for (String item : value.split(",", -1)) {
      int sign = item.indexOf(">=");
      String name = (sign < 0 ? item : item.substring(0, sign)).strip();
      String least = sign < 0 ? null : item.substring(sign + 2).strip();
      if (!isName(name) || (least != null && (!isName(least) || !isComparable(least)))) {
        problems.add(
            ModuleMessage.MODULE_ATTRIBUTE.format(
                subject,
                REQUIRES,
                value,
                "names between commas, each alone or with a lowest version, as in \"storage >= 1.2, themes\""));
        return List.of();
      }
      requirements.add(new Requirement(name, least));
    }
    return List.copyOf(requirements);
  }

  private static boolean flag(Attributes main, String name, String subject, List<String> problems) {
    String value = text(main, name);
    if (value != null && !value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
      problems.add(ModuleMessage.MODULE_ATTRIBUTE.format(subject, name, value, "true or false"));
    }
    return Boolean.parseBoolean(value);
  }

  private static boolean isName(String text) {
    for (int i = 0; i < text.length(); i++) {
      char each = text.charAt(i);
      if (Character.isWhitespace(each) || ",<>=".indexOf(each) >= 0) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  private static boolean isMisspelt(String attribute) {
    for (String known : KNOWN) {
      if (known.equalsIgnoreCase(attribute)) {
        return false;
      }
    }
    return attribute.regionMatches(true, 0, Manifests.PREFIX, 0, Manifests.PREFIX.length());
  }

  private static @Nullable String text(Attributes main, String name) {
    String value = main.getValue(name);
    return value == null ? null : value.strip();
  }
}
