package dev.initcall.internal.rules;

import dev.initcall.internal.format.Cells;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes attributes as the {@link Cells} of a row. */
final class CellList {
  final List<String> cells = new ArrayList<>();

  void flag(String keyword, boolean isSet) {
    if (isSet) {
      cells.add(keyword);
    }
  }

  void text(String keyword, String text) {
    cells.add(keyword + " " + text);
  }

  void className(String keyword, String name) {
    Collections.addAll(cells, keyword, name);
  }

  void priority(int priority) {
    flag(Cells.PRIORITY + " " + priority, priority != 0);
  }

  void namespace(String namespace) {
    flag(Cells.NAMESPACE + " " + namespace, !namespace.isEmpty());
  }

  void versions(List<String> versions) {
    versions.forEach(version -> text(Cells.VERSION, version));
  }
}
