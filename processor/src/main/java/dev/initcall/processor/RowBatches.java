package dev.initcall.processor;

import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.processor.write.GeneratedTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The rows read so far, in batches. A batch is one round, or one class under Eclipse. Each batch
 * has tables of its own, since a table cannot grow once it is written.
 */
final class RowBatches {
  private record Rows(int batch, List<RowWithCode> rows) {}

  private final Map<String, Rows> byClass = new TreeMap<>();
  private final Map<Integer, List<GeneratedTable>> tablesByBatch = new TreeMap<>();
  private int batch;

  void startBatch() {
    batch++;
  }

  /** If the class was read before with other rows, the tables of that batch are made anew. */
  void put(String topLevelClass, List<RowWithCode> rows) {
    Rows earlier = byClass.get(topLevelClass);
    boolean hasChanged = earlier == null ? !rows.isEmpty() : !earlier.rows.equals(rows);
    if (hasChanged) {
      byClass.put(topLevelClass, new Rows(batch, rows));
      tablesByBatch.remove(earlier == null ? batch : earlier.batch);
    }
  }

  List<GeneratedTable> tables(boolean arePublic) {
    rowsByBatch()
        .forEach(
            (key, rows) ->
                tablesByBatch.computeIfAbsent(
                    key, unused -> GeneratedTable.allFor(rows, arePublic)));
    return tablesByBatch.values().stream().flatMap(List::stream).toList();
  }

  Map<Integer, List<RowWithCode>> rowsByBatch() {
    Map<Integer, List<RowWithCode>> rows = new TreeMap<>();
    for (Rows ofClass : byClass.values()) {
      rows.computeIfAbsent(ofClass.batch, key -> new ArrayList<>()).addAll(ofClass.rows);
    }
    return rows;
  }
}
