package dev.initcall.internal.link;

import dev.initcall.internal.message.LinkMessage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Picks each symbol's definition: a provided one, else the strong one, else the first weak one. */
public final class SymbolTable {
  private final LinkMap map;
  private final Map<String, Definition> provided;

  public SymbolTable(LinkMap map, Settings settings) {
    this.map = map;
    provided = settings.provided();
  }

  public @Nullable Definition get(String name) {
    Definition given = provided.get(name);
    if (given != null) {
      return given;
    }
    List<Entry> exports = exports(map, name);
    for (Entry export : exports) {
      if (!export.row().isWeak()) {
        return new Definition.Exported(export);
      }
    }
    return exports.isEmpty() ? null : new Definition.Exported(exports.get(0));
  }

  public Set<String> names() {
    Set<String> names = new HashSet<>(provided.keySet());
    for (Image image : map.images()) {
      names.addAll(image.index().symbolNames());
    }
    return names;
  }

  /** Returns a problem for each strong definition after the first, of the image's own symbols. */
  static List<String> duplicates(Image own, LinkMap whole) {
    List<String> problems = new ArrayList<>();
    for (String name : new TreeSet<>(own.index().symbolNames())) {
      Entry first = null;
      for (Entry export : exports(whole, name)) {
        if (export.row().isWeak()) {
          continue;
        }
        if (first == null) {
          first = export;
        } else {
          problems.add(
              LinkMessage.DUPLICATE_SYMBOL.format(name, first.describe(), export.describe()));
        }
      }
    }
    return problems;
  }

  private static List<Entry> exports(LinkMap map, String name) {
    List<Entry> exports = new ArrayList<>(1);
    for (Image image : map.images()) {
      List<Entry> own = image.index().exports(name);
      if (!own.isEmpty()) {
        exports.addAll(own);
      }
    }
    Collections.sort(exports);
    return exports;
  }
}
