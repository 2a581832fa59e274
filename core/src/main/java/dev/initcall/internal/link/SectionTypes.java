package dev.initcall.internal.link;

import dev.initcall.internal.message.LinkMessage;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks the types of a user's section. While the names agree, no entry's class is loaded. */
public final class SectionTypes {
  private SectionTypes() {}

  /** Reports a section that the entries, or they and an earlier image, declare with two types. */
  public static void checkDeclarations(
      String section, LinkMap earlier, List<Entry> entries, List<String> problems) {
    Entry first = firstTyped(section, earlier);
    for (Entry entry : entries) {
      if (!isTyped(entry)) {
        continue;
      }
      if (first == null) {
        first = entry;
      } else if (!sameType(first, entry)) {
        String copy = declaredType(first).equals(declaredType(entry)) ? "another copy of " : "";
        problems.add(
            LinkMessage.SECTION_TYPES_DIFFER.format(
                section,
                declaredType(first),
                first.describe(),
                copy + declaredType(entry),
                entry.describe()));
        return;
      }
    }
  }

  /** Reports a section that cannot be read as the given type. */
  public static void checkRead(
      String section, List<Entry> entries, Class<?> type, List<String> problems) {
    boolean declarationChecked = false;
    for (Entry entry : entries) {
      if (isTyped(entry) && !declarationChecked) {
        declarationChecked = true;
        checkFit(section, entry, List.of(declaredType(entry)), type, problems);
      } else if (entry.isPresent() && !isTyped(entry)) {
        checkFit(section, entry, entry.row().ownTypes(), type, problems);
      }
    }
  }

  /** Returns the name of the type that the images declare for a section, or null. */
  public static @Nullable String declaredIn(String section, LinkMap map) {
    Entry first = firstTyped(section, map);
    return first == null ? null : declaredType(first);
  }

  private static void checkFit(
      String section, Entry entry, List<String> names, Class<?> type, List<String> problems) {
    if (type == Object.class || (names.contains(type.getName()) && sees(entry, type))) {
      return;
    }
    // The names differ after obfuscation, so this compares the classes themselves.
    Class<?> actual = entry.type(names.get(0));
    if (actual == null || type.isAssignableFrom(actual)) {
      return;
    }
    String what = entry.describe() + " in section \"" + section + "\"";
    String clash = TypeCopies.describe("a look-up", what, type, actual);
    problems.add(
        clash != null
            ? clash
            : LinkMessage.SECTION_READ_AS.format(
                section, type.getName(), entry.describe(), names.get(0)));
  }

  /** Returns whether the type's name means that very type to the entry's class loader. */
  private static boolean sees(Entry entry, Class<?> type) {
    ClassLoader loader = entry.table().loader();
    try {
      return type.getClassLoader() == null
          || type.getClassLoader().equals(loader)
          || Class.forName(type.getName(), false, loader) == type;
    } catch (ClassNotFoundException | LinkageError e) {
      return false;
    }
  }

  private static @Nullable Entry firstTyped(String section, LinkMap map) {
    for (Image image : map.images()) {
      for (Entry entry : image.section(section)) {
        if (isTyped(entry)) {
          return entry;
        }
      }
    }
    return null;
  }

  private static boolean isTyped(Entry entry) {
    return entry.row().type() != null && entry.offReason() == null;
  }

  private static boolean sameType(Entry one, Entry other) {
    if (Objects.equals(one.table().loader(), other.table().loader())) {
      return declaredType(one).equals(declaredType(other));
    }
    Class<?> oneType = one.type(declaredType(one));
    Class<?> otherType = other.type(declaredType(other));
    return oneType == null || otherType == null || oneType == otherType;
  }

  private static String declaredType(Entry entry) {
    return Objects.requireNonNull(entry.row().type());
  }
}
