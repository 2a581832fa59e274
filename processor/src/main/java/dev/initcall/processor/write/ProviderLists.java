package dev.initcall.processor.write;

import dev.initcall.internal.config.ServicesFile;
import dev.initcall.internal.rules.RowWithCode;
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
public final class ProviderLists {
  private static final String BEGIN = "# initcall-processor rewrites the lines from here";
  private static final String END = "# to here.";

  private ProviderLists() {}

  /** Rewrites the files of the types that have providers now, or had some in the earlier build. */
  static void update(Output output, Set<String> earlierTypes, List<GeneratedTable> tables)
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
      String path = ServicesFile.pathOf(each.getKey());
      try {
        output.replace(path, merged(output.read(path).orElse(""), each.getValue()));
      } catch (FilerException e) {
        throw new Contested(each.getKey(), e);
      }
    }
  }

  private static String merged(String text, SortedSet<String> providers) {
    List<String> lines = new ArrayList<>(ServicesFile.lines(text));
    int begin = lines.indexOf(BEGIN);
    int end = lines.indexOf(END);
    if (begin >= 0 && end > begin) {
      lines.subList(begin, end + 1).clear();
    }
    SortedSet<String> missing = new TreeSet<>(providers);
    lines.forEach(line -> missing.remove(ServicesFile.nameOn(line)));
    if (!missing.isEmpty()) {
      lines.add(BEGIN);
      lines.addAll(missing);
      lines.add(END);
    }
    return lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
  }

  /** Another processor writes the services file of the type that is the message. */
  public static final class Contested extends IOException {
    private static final long serialVersionUID = 1;

    Contested(String type, Throwable cause) {
      super(type, cause);
    }
  }
}
