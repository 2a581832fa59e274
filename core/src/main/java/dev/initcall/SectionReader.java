package dev.initcall;

import dev.initcall.internal.format.Sections;
import dev.initcall.link.Entry;
import dev.initcall.link.Image;
import dev.initcall.link.SectionTypes;
import dev.initcall.link.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Walks the users' own sections into typed tables. */
final class SectionReader {
  private SectionReader() {}

  static <T> SectionTable<T> named(Image image, String name, Class<T> type) {
    if (Sections.isBuiltIn(name)) {
      throw LinkException.of(
          "section \"" + name + "\" is built in and cannot be read; name a section of your own");
    }
    if (!image.sectionNames().contains(name)) {
      throw LinkException.of(
          "nothing declares or fills the section \""
              + name
              + "\"; add its jar, or declare it with @Section on an annotation"
              + Spelling.suggestion(name, names(image)));
    }
    return join(image, List.of(name), type);
  }

  static <T> SectionTable<T> matching(Image image, String pattern, Class<T> type) {
    List<String> matches = new ArrayList<>();
    for (String name : names(image)) {
      if (matches(pattern, name)) {
        matches.add(name);
      }
    }
    return join(image, matches, type);
  }

  static <T> SectionTable<T> range(Image image, String first, String last, Class<T> type) {
    if (first.compareTo(last) > 0) {
      throw new IllegalArgumentException(
          "the range from \"" + first + "\" to \"" + last + "\" is reversed; swap its ends");
    }
    return join(image, names(image).subSet(first, true, last, true), type);
  }

  private static <T> SectionTable<T> join(Image image, Iterable<String> sections, Class<T> type) {
    Class<T> boxed = Boxing.of(type);
    List<String> problems = new ArrayList<>();
    List<SectionEntry<T>> entries = new ArrayList<>();
    for (String section : sections) {
      SectionTypes.checkDeclarations(section, image.section(section), problems);
      SectionTypes.checkRead(section, image.section(section), boxed, problems);
      for (Entry entry : image.section(section)) {
        if (entry.isPresent()) {
          entries.add(new SectionEntry<>(entry, boxed));
        }
      }
    }
    if (!problems.isEmpty()) {
      throw LinkException.of(problems);
    }
    return new SectionTable<>(entries);
  }

  private static NavigableSet<String> names(Image image) {
    NavigableSet<String> names = new TreeSet<>();
    for (String name : image.sectionNames()) {
      if (!Sections.isBuiltIn(name)) {
        names.add(name);
      }
    }
    return names;
  }

  /** Taking each piece between stars at its earliest place never needs to backtrack. */
  static boolean matches(String pattern, String name) {
    String[] pieces = pattern.split("\\*", -1);
    if (pieces.length == 1 || !name.startsWith(pieces[0])) {
      return pattern.equals(name);
    }
    int at = pieces[0].length();
    for (int i = 1; i < pieces.length - 1; i++) {
      at = name.indexOf(pieces[i], at);
      if (at < 0) {
        return false;
      }
      at += pieces[i].length();
    }
    return name.substring(at).endsWith(pieces[pieces.length - 1]);
  }
}
