package dev.initcall.processor;

import dev.initcall.processor.model.Row;
import dev.initcall.processor.model.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The rows read so far, in one batch for each round, since a written table cannot grow. */
final class Catalogue {
  private final List<Batch> batches = new ArrayList<>();

  void startBatch() {
    batches.add(new Batch());
  }

  /** If the class was read before with other rows, the tables of that batch are made anew. */
  void put(String topLevelClass, List<Row> rows) {
    for (Batch batch : batches) {
      List<Row> earlier = batch.rowsByClass.get(topLevelClass);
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

  List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    for (Batch batch : batches) {
      rows.addAll(batch.rows());
    }
    return rows;
  }

  List<Table> tables() {
    List<Table> tables = new ArrayList<>();
    for (Batch batch : batches) {
      if (batch.tables == null) {
        batch.tables = Table.allFor(batch.rows());
      }
      tables.addAll(batch.tables);
    }
    return tables;
  }

  private static final class Batch {
    final Map<String, List<Row>> rowsByClass = new TreeMap<>();
    @Nullable List<Table> tables;

    List<Row> rows() {
      List<Row> rows = new ArrayList<>();
      for (List<Row> ofClass : rowsByClass.values()) {
        rows.addAll(ofClass);
      }
      return rows;
    }
  }
}
