package dev.initcall.link;

import dev.initcall.rules.TableFormat;
import dev.initcall.table.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One parameter of an initcall: an undefined symbol, or the kernel. */
public final class Import {
  private final String symbol;
  final String typeName;
  final List<String> versions = new ArrayList<>(0);
  String namespace = "";
  @Nullable Definition definition;
  private boolean weak;

  private Import(String symbol, String typeName) {
    this.symbol = symbol;
    this.typeName = typeName;
  }

  /** The parameters of an initcall's row, unresolved. */
  public static List<Import> allOf(Row row) {
    List<Import> imports = new ArrayList<>();
    List<String> cells = row.cells();
    for (int i = TableFormat.FIRST_ATTRIBUTE; i < cells.size(); i++) {
      String cell = cells.get(i);
      if (cell.equals(TableFormat.KERNEL)) {
        imports.add(new Import("", ""));
      } else if (cell.startsWith(TableFormat.IMPORT)) {
        imports.add(new Import(cell.substring(TableFormat.IMPORT.length()), cells.get(i + 1)));
      } else if (!imports.isEmpty()) {
        imports.get(imports.size() - 1).qualify(cell);
      }
    }
    return imports;
  }

  public boolean isKernel() {
    return typeName.isEmpty();
  }

  public String symbol() {
    return symbol;
  }

  /** Whether the parameter is an {@code Optional}. */
  public boolean isWeak() {
    return weak;
  }

  /** What the link step bound the symbol to, or null if it is undefined. */
  public @Nullable Definition definition() {
    return definition;
  }

  private void qualify(String cell) {
    if (cell.equals(TableFormat.WEAK)) {
      weak = true;
    } else if (cell.startsWith(TableFormat.NAMESPACE)) {
      namespace = cell.substring(TableFormat.NAMESPACE.length());
    } else if (cell.startsWith(TableFormat.METHOD_VERSION)) {
      versions.add(cell.substring(TableFormat.METHOD_VERSION.length()));
    }
  }
}
