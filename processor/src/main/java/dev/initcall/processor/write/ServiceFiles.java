package dev.initcall.processor.write;

import dev.initcall.internal.format.TableFormat;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import javax.annotation.processing.FilerException;

/**
 * Lists the {@code service = true} entries in {@code META-INF/services}, below the lines that the
 * user wrote. The markers record the lines that were added, so that a later build can remove them.
 */
public final class ServiceFiles {
  /** One line of a services file. Both are binary names. */
  public record Provider(String type, String name) {}

  private ServiceFiles() {}

  /** Returns the providers that the user's own lines do not list, and that were therefore added. */
  static Set<Provider> update(Output output, List<Provider> addedBefore, List<Provider> wanted)
      throws IOException {
    Set<Provider> added = new HashSet<>();
    SortedSet<String> types = new TreeSet<>();
    addedBefore.forEach(each -> types.add(each.type));
    wanted.forEach(each -> types.add(each.type));
    for (String type : types) {
      String path = TableFormat.SERVICES + type;
      try {
        StringBuilder text = new StringBuilder();
        SortedSet<String> missing = new TreeSet<>();
        wanted.stream()
            .filter(each -> each.type.equals(type))
            .forEach(each -> missing.add(each.name));
        // A ServiceLoader would take a byte-order mark for part of the first name.
        for (String line : output.read(path).orElse("").replace("\uFEFF", "").lines().toList()) {
          if (!addedBefore.contains(new Provider(type, line))) {
            text.append(line).append('\n');
            missing.remove(line.split("#", 2)[0].strip());
          }
        }
        for (String name : missing) {
          text.append(name).append('\n');
          added.add(new Provider(type, name));
        }
        output.replace(path, text.toString());
      } catch (FilerException e) {
        throw new Contested(type, e);
      }
    }
    return added;
  }

  /** Another processor writes the services file of the type that is the message. */
  public static final class Contested extends IOException {
    private static final long serialVersionUID = 1;

    Contested(String type, Throwable cause) {
      super(type, cause);
    }
  }
}
