package dev.initcall.internal.format;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * An annotation, or a value in one, read from the cells that {@code EntryTable.annotations}
 * returns.
 *
 * <p>Each value is a cell {@code :MEMBER KIND TEXT}. For an array or an annotation, the cell's text
 * is the number of values that follow, and for a class literal the number of its dimensions. As in
 * a row, a class name is a cell of its own, for relocation to rewrite. An array of one is written
 * as its element.
 *
 * @param member empty for an array's element, and for an annotation that stands on the entry
 * @param kind one of the constants below, or the simple name of {@code String} or a primitive's box
 * @param text the value, or the name of the class, the enum constant or the annotation's type
 * @param parts the elements of an array, or the members of an annotation that are written out
 */
public record AnnotationValue(
    String member, String kind, String text, List<AnnotationValue> parts) {
  public static final String ANNOTATION = "annotation";
  public static final String ARRAY = "array";
  public static final String CLASS = "class";
  public static final String ENUM = "enum";

  /** Returns the annotations of one entry. */
  public static List<AnnotationValue> decode(String[] cells) {
    List<AnnotationValue> annotations = new ArrayList<>();
    for (Iterator<String> rest = List.of(cells).iterator(); rest.hasNext(); ) {
      annotations.add(read(rest));
    }
    return annotations;
  }

  private static AnnotationValue read(Iterator<String> cells) {
    String[] words = cells.next().substring(1).split(" ", 3);
    String kind = words[1];
    String text =
        switch (kind) {
          case ANNOTATION -> cells.next();
          case CLASS -> cells.next() + "[]".repeat(Integer.parseInt(words[2]));
          // Since JDK 19, some numbers are written with fewer digits. Equal values must have
          // equal texts.
          case "Float" -> Float.valueOf(words[2]).toString();
          case "Double" -> Double.valueOf(words[2]).toString();
          default -> words[2];
        };
    int count = kind.equals(ANNOTATION) || kind.equals(ARRAY) ? Integer.parseInt(words[2]) : 0;
    List<AnnotationValue> parts = new ArrayList<>();
    while (parts.size() < count) {
      parts.add(read(cells));
    }
    return new AnnotationValue(words[0], kind, text, parts);
  }
}
