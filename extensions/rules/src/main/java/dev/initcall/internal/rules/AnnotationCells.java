package dev.initcall.internal.rules;

import dev.initcall.internal.format.AnnotationValue;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.TypeUse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes annotations as the strings ("cells") that {@link AnnotationValue} describes and reads. */
public final class AnnotationCells {
  private static final int MOST_CELLS = 1000;

  /** A class file holds a text of up to 65,535 bytes, and a character takes up to three. */
  private static final int LONGEST_CELL = 20_000;

  private AnnotationCells() {}

  public static List<String> of(List<AnnotationUse> annotations) {
    List<String> cells = new ArrayList<>();
    annotations.forEach(each -> write("", each, cells));
    return cells;
  }

  /**
   * Returns null if a generated table cannot hold the annotations. They are then read from the
   * class file.
   */
  static @Nullable List<String> forTable(List<AnnotationUse> annotations) {
    List<String> cells = of(annotations);
    boolean fits =
        cells.size() <= MOST_CELLS
            && cells.stream().allMatch(cell -> cell.length() <= LONGEST_CELL);
    return fits && annotations.stream().allMatch(AnnotationUse::isResolved) ? cells : null;
  }

  private static void write(String member, Object value, List<String> cells) {
    String start = ":" + member + " ";
    if (value instanceof List<?> array && array.size() == 1) {
      write(member, array.get(0), cells);
    } else if (value instanceof List<?> array) {
      cells.add(start + AnnotationValue.ARRAY + " " + array.size());
      array.forEach(each -> write("", each, cells));
    } else if (value instanceof AnnotationUse annotation) {
      Collections.addAll(
          cells,
          start + AnnotationValue.ANNOTATION + " " + annotation.values().size(),
          annotation.type());
      new TreeMap<>(annotation.values()).forEach((name, each) -> write(name, each, cells));
    } else if (value instanceof TypeUse type) {
      Collections.addAll(
          cells, start + AnnotationValue.CLASS + " " + type.dimensions(), type.element());
    } else if (value instanceof AnnotationUse.EnumConstant constant) {
      cells.add(start + AnnotationValue.ENUM + " " + constant.name());
    } else {
      cells.add(start + value.getClass().getSimpleName() + " " + value);
    }
  }
}
