package dev.initcall.processor;

import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.processor.write.GeneratedTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The rows read so far, in one batch for each round, since a written table cannot grow. */
final class RowBatches {
  private final List<Batch> batches = new ArrayList<>();

  void startBatch() {
    batches.add(new Batch());
  }

  /** If the class was read before with other rows, the tables of that batch are made anew. */
  void put(String topLevelClass, List<RowWithCode> rows) {
    for (Batch batch : batches) {
      List<RowWithCode> earlier = batch.rowsByClass.get(topLevelClass);
      if (earlier != null) {
        if (earlier.equals(rows)) {
          return;
        }
        batch.rowsByClass.remove(topLevelClass);
        batch.tables = null;
      }
    }
    if (!rows.isEmpty()) {
      batches.get(batches.size() - 1).rowsByClass.put(topLevelClass, rows);
    }
  }

  List<RowWithCode> rows() {
    List<RowWithCode> rows = new ArrayList<>();
    for (Batch batch : batches) {
      rows.addAll(batch.rows());
    }
    return rows;
  }

  List<GeneratedTable> tables() {
    List<GeneratedTable> tables = new ArrayList<>();
    for (Batch batch : batches) {
      if (batch.tables == null) {
        batch.tables = GeneratedTable.allFor(batch.rows());
      }
      tables.addAll(batch.tables);
    }
    return tables;
  }

  private static final class Batch {
    final Map<String, List<RowWithCode>> rowsByClass = new TreeMap<>();
    @Nullable List<GeneratedTable> tables;

    List<RowWithCode> rows() {
      List<RowWithCode> rows = new ArrayList<>();
      for (List<RowWithCode> ofClass : rowsByClass.values()) {
        rows.addAll(ofClass);
      }
      return rows;
    }
  }
}
