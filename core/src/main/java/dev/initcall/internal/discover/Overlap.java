package dev.initcall.internal.discover;

import dev.initcall.internal.message.FindMessage;
import java.util.Collections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on two jars or folders that may hold one plugin. A loader takes each class from the
 * first place that has it, so the first version is the only one that can run whole.
 *
 * <p>Places with one name that share the class of an entry are two versions, and the later is left
 * out. Others may be a patch and its target, or two plugins that bundle one library, so both stay.
 *
 * @param supersedes whether the later place is to be left out
 * @param differing the classes that both have, with different contents
 */
public record Overlap(String warning, boolean supersedes, Set<String> differing) {
  /** Judges two places that both have the given classes with entries. Null means no conflict. */
  public static @Nullable Overlap of(String first, String later, Set<String> entryClasses) {
    return of(new PluginCopy(first), entryClasses, new PluginCopy(later), entryClasses);
  }

  static @Nullable Overlap of(
      PluginCopy first, Set<String> firstEntries, PluginCopy later, Set<String> laterEntries) {
    Set<String> shared = new TreeSet<>(first.checksums().keySet());
    shared.retainAll(later.checksums().keySet());
    Set<String> differing = new TreeSet<>(shared);
    differing.removeIf(
        name -> Objects.equals(first.checksums().get(name), later.checksums().get(name)));
    Set<String> entryPackages = packagesOf(firstEntries);
    entryPackages.addAll(packagesOf(laterEntries));
    boolean hasOneName = first.hasNameOf(later);
    // A number without a dot, as in shard-2.jar, may count parts instead of versions.
    boolean isRenumbered =
        !first.version().equals(later.version())
            && (first.version() + later.version()).contains(".");
    boolean sharesAnEntry =
        !Collections.disjoint(shared, firstEntries) || !Collections.disjoint(shared, laterEntries);

    if (hasOneName && sharesAnEntry && (isRenumbered || !differing.isEmpty())) {
      return new Overlap(FindMessage.TWO_VERSIONS.format(first, later), true, differing);
    } else if (!differing.isEmpty() && !Collections.disjoint(firstEntries, laterEntries)) {
      String example =
          differing.stream()
              .filter(laterEntries::contains)
              .findFirst()
              .orElse(differing.iterator().next());
      return new Overlap(FindMessage.CLASS_TWICE.format(first, later, example), false, differing);
    }
    boolean sharesAPackage =
        !Collections.disjoint(packagesOf(firstEntries), packagesOf(laterEntries))
            || !Collections.disjoint(packagesOf(shared), entryPackages);
    if (hasOneName && sharesAPackage && (isRenumbered || !differing.isEmpty())) {
      return new Overlap(FindMessage.MAYBE_TWO_VERSIONS.format(first, later), false, differing);
    }
    return null;
  }

  /** Takes the first name that starts with a capital for the class, since it may be nested. */
  private static Set<String> packagesOf(Set<String> classes) {
    Set<String> packages = new HashSet<>();
    for (String name : classes) {
      packages.add(name.replaceFirst("(^|\\.)(\\p{Lu}.*|[^.]*)$", ""));
    }
    return packages;
  }
}
