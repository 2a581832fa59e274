package dev.initcall.internal.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes annotations as the text that {@code EntryTable.annotations} returns, and reads them back.
 *
 * <p>Each value is a cell {@code :MEMBER KIND TEXT}, in which an array's element has no member. The
 * text of an array or an annotation is the number of values that follow. As in a row, a class name
 * is a cell of its own, for relocation to rewrite. An array of one is written as its element.
 */
public final class AnnotationCells {
  private static final int MOST_CELLS = 1000;

  /** A class file holds a text of up to 65,535 bytes, and a character takes up to three. */
  private static final int LONGEST_CELL = 20_000;

  private final String[] cells;
  private int next;

  private AnnotationCells(String[] cells) {
    this.cells = cells;
  }

  /**
   * Returns null if a table cannot hold the annotations. They are then read from the class file.
   */
  public static String @Nullable [] encode(List<AnnotationUse> annotations) {
    List<String> cells = new ArrayList<>();
    annotations.forEach(each -> write("", each, cells));
    boolean fits =
        cells.size() <= MOST_CELLS
            && cells.stream().allMatch(cell -> cell.length() <= LONGEST_CELL);
    return fits && annotations.stream().allMatch(AnnotationUse::isResolved)
        ? cells.toArray(new String[0])
        : null;
  }

  public static List<AnnotationUse> decode(String[] cells) {
    AnnotationCells reader = new AnnotationCells(cells);
    List<AnnotationUse> annotations = new ArrayList<>();
    while (reader.next < cells.length) {
      annotations.add((AnnotationUse) reader.read());
    }
    return annotations;
  }

  private static void write(String member, Object value, List<String> cells) {
    String start = ":" + member + " ";
    if (value instanceof List<?> array && array.size() == 1) {
      write(member, array.get(0), cells);
    } else if (value instanceof List<?> array) {
      cells.add(start + "array " + array.size());
      array.forEach(each -> write("", each, cells));
    } else if (value instanceof AnnotationUse annotation) {
      Collections.addAll(
          cells, start + "annotation " + annotation.values().size(), annotation.type());
      new TreeMap<>(annotation.values()).forEach((name, each) -> write(name, each, cells));
    } else if (value instanceof TypeUse type) {
      Collections.addAll(cells, start + "class " + type.dimensions(), type.element());
    } else if (value instanceof AnnotationUse.EnumConstant constant) {
      cells.add(start + "enum " + constant.name());
    } else {
      cells.add(start + value.getClass().getSimpleName() + " " + value);
    }
  }

  private Object read() {
    String cell = cells[next++];
    int kindStart = cell.indexOf(' ') + 1;
    int kindEnd = cell.indexOf(' ', kindStart);
    String text = cell.substring(kindEnd + 1);
    return switch (cell.substring(kindStart, kindEnd)) {
      case "String" -> text;
      case "Boolean" -> Boolean.valueOf(text);
      case "Character" -> text.charAt(0);
      case "Byte" -> Byte.valueOf(text);
      case "Short" -> Short.valueOf(text);
      case "Integer" -> Integer.valueOf(text);
      case "Long" -> Long.valueOf(text);
      case "Float" -> Float.valueOf(text);
      case "Double" -> Double.valueOf(text);
      case "enum" -> new AnnotationUse.EnumConstant(text);
      case "class" -> TypeUse.of(cells[next++]).plusDimensions(Integer.parseInt(text));
      case "array" -> readArray(Integer.parseInt(text));
      case "annotation" -> readAnnotation(Integer.parseInt(text));
      default -> throw new IllegalArgumentException("no kind of value: " + cell);
    };
  }

  private List<Object> readArray(int length) {
    List<Object> array = new ArrayList<>();
    for (int i = 0; i < length; i++) {
      array.add(read());
    }
    return array;
  }

  private AnnotationUse readAnnotation(int members) {
    String type = cells[next++];
    Map<String, Object> values = new HashMap<>();
    for (int i = 0; i < members; i++) {
      String member = cells[next].substring(1, cells[next].indexOf(' '));
      values.put(member, read());
    }
    return new AnnotationUse(type, values);
  }
}
