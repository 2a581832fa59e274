package dev.initcall.link;

import dev.initcall.rules.TableFormat;
import dev.initcall.table.Row;
import java.util.List;
import java.util.Objects;

/** Checks the types of a user's section. While the names agree, no entry's class is loaded. */
public final class SectionTypes {
  private SectionTypes() {}

  /** Reports a section that is declared with two types. */
  public static void checkDeclarations(String section, List<Entry> entries, List<String> problems) {
    Row first = null;
    for (Entry entry : entries) {
      Row row = entry.row();
      if (!isTyped(entry)) {
        continue;
      }
      if (first == null) {
        first = row;
      } else if (!sameType(first, row)) {
        problems.add(
            "section \""
                + section
                + "\" is declared as "
                + declaredType(first)
                + " by "
                + first
                + ", and as "
                + (declaredType(first).equals(declaredType(row)) ? "another copy of " : "")
                + declaredType(row)
                + " by "
                + row
                + "; give both one type, or rename one of the sections");
        return;
      }
    }
  }

  /** Reports a section that cannot be read as the given type. */
  public static void checkRead(
      String section, List<Entry> entries, Class<?> type, List<String> problems) {
    boolean declarationChecked = false;
    for (Entry entry : entries) {
      Row row = entry.row();
      if (isTyped(entry) && !declarationChecked) {
        declarationChecked = true;
        checkFit(section, row, row.classNames(TableFormat.TYPE), type, problems);
      } else if (entry.isPresent() && !isTyped(entry)) {
        checkFit(section, row, row.classNames(TableFormat.IS), type, problems);
      }
    }
  }

  private static void checkFit(
      String section, Row row, List<String> names, Class<?> type, List<String> problems) {
    if (type == Object.class || names.contains(type.getName())) {
      return;
    }
    // Names can mislead, as after obfuscation, so the classes have the last word.
    Class<?> actual = row.type(names.get(0));
    if (actual != null && !type.isAssignableFrom(actual)) {
      problems.add(
          "section \""
              + section
              + "\" is read as "
              + type.getName()
              + ", but "
              + row
              + " has the type "
              + names.get(0)
              + "; read it as that type, or correct the entry");
    }
  }

  private static boolean isTyped(Entry entry) {
    return entry.row().has(TableFormat.TYPE) && entry.offReason() == null;
  }

  private static boolean sameType(Row one, Row other) {
    if (Objects.equals(one.loader(), other.loader())) {
      return declaredType(one).equals(declaredType(other));
    }
    Class<?> oneType = one.type(declaredType(one));
    Class<?> otherType = other.type(declaredType(other));
    return oneType == null || otherType == null || oneType == otherType;
  }

  private static String declaredType(Row row) {
    return row.classNames(TableFormat.TYPE).get(0);
  }
}
