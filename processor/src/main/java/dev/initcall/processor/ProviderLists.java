package dev.initcall.processor;

import dev.initcall.internal.config.ServicesFile;
import dev.initcall.internal.rules.CompileMessage;
import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.processor.read.Reporter;
import dev.initcall.processor.write.GeneratedTable;
import dev.initcall.processor.write.Output;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.annotation.processing.FilerException;

/**
 * Lists the {@code service = true} entries in {@code META-INF/services}. They stand between two
 * comments, and a later build replaces only what stands there.
 */
final class ProviderLists {
  private static final String BEGIN = "# initcall-processor rewrites the lines from here";
  private static final String END = "# to here.";

  private ProviderLists() {}

  /** Rewrites the files of the types that have providers now, or had some in the earlier build. */
  static void update(
      Output output, Set<String> earlierTypes, List<GeneratedTable> tables, Reporter reporter)
      throws IOException {
    Map<String, SortedSet<String>> providersByType = new TreeMap<>();
    earlierTypes.forEach(type -> providersByType.put(type, new TreeSet<>()));
    for (GeneratedTable table : tables) {
      for (RowWithCode each : table.rows()) {
        if (each.isProvider()) {
          providersByType
              .computeIfAbsent(Objects.requireNonNull(each.row().type()), type -> new TreeSet<>())
              .add(each.owner().erasure().name());
        }
      }
    }
    for (Map.Entry<String, SortedSet<String>> each : providersByType.entrySet()) {
      try {
        rewrite(output, each.getKey(), each.getValue(), reporter);
      } catch (FilerException e) {
        reporter.error(CompileMessage.SERVICE_CONTESTED, each.getKey());
      }
    }
  }

  private static void rewrite(Output output, String type, Set<String> providers, Reporter reporter)
      throws IOException {
    String path = ServicesFile.pathOf(type);
    List<String> lines = new ArrayList<>(ServicesFile.lines(output.read(path).orElse("")));
    int begin = lines.indexOf(BEGIN);
    int end = lines.indexOf(END);
    if (begin >= 0 && end > begin) {
      lines.subList(begin, end + 1).clear();
    }
    SortedSet<String> missing = new TreeSet<>(providers);
    lines.forEach(line -> missing.remove(ServicesFile.nameOn(line)));
    if (!missing.isEmpty()) {
      if (!lines.isEmpty()) {
        reporter.warn(CompileMessage.SERVICE_FILE_MIXED, type, String.join(", ", missing));
      }
      lines.add(BEGIN);
      lines.addAll(missing);
      lines.add(END);
    }
    output.replace(path, lines.isEmpty() ? "" : String.join("\n", lines) + "\n");
  }
}
