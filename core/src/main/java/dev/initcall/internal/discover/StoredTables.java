package dev.initcall.internal.discover;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.message.FindMessage;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The list of tables that {@code initcall link} writes, so that a start need not search for them.
 * It is trusted only while the jars beside it are those that were linked.
 *
 * <p>After a heading, each jar has a line {@code SIZE MODIFIED CRC FILE}, and then one line for
 * each of its tables, which starts with a tab.
 */
public final class StoredTables {
  public static final String FILE = "initcall.tables";
  public static final String LIBRARY = "lib";

  /**
   * The property by which {@code run} says that it has compared the jars, so that the start need
   * not.
   */
  public static final String CHECKED = "initcall.internal.checked";

  private static final String HEADING = "initcall link 1";

  /** Stands for the tables of a multi-release jar, which depend on the JDK that starts it. */
  private static final String SEARCH = "*";

  private StoredTables() {}

  /** Writes the list for the jars in a folder's {@link #LIBRARY}, given in class-path order. */
  public static void write(Path folder, List<Path> jars) throws IOException {
    StringBuilder text = new StringBuilder(HEADING + "\n");
    for (Path path : jars) {
      File jar = path.toFile();
      Path name = folder.resolve(LIBRARY).relativize(path);
      text.append(jar.length() + " " + jar.lastModified() + " " + crc(jar) + " " + name + "\n");
      if (MultiRelease.hasVersionedTables(jar)) {
        text.append('\t').append(SEARCH).append('\n');
        continue;
      }
      try (URLClassLoader alone = new URLClassLoader(new URL[] {path.toUri().toURL()}, null)) {
        URL list = alone.findResource(TableFormat.LIST_FILE);
        if (list != null) {
          for (String table :
              new TableList(list, TableFormat.LIST_FILE).tables(new ArrayList<>())) {
            text.append('\t').append(table).append('\n');
          }
        }
      }
    }
    Files.writeString(folder.resolve(FILE), text.append(HEADING).append('\n'));
  }

  /** Loads the listed tables. If a jar has changed, this warns and searches for them instead. */
  public static Discovery discover(String folder, ClassLoader loader) {
    File library = new File(folder, LIBRARY);
    Map<String, String> origins = new LinkedHashMap<>();
    Set<String> linked = new HashSet<>();
    boolean checked = Boolean.getBoolean(CHECKED);
    String change;
    try (InputStream in = new FileInputStream(new File(folder, FILE))) {
      String[] lines = new String(in.readAllBytes(), UTF_8).split("\n", -1);
      change = read(lines, library, checked, origins, linked);
    } catch (IOException | RuntimeException e) {
      change = new File(folder, FILE) + " cannot be read (" + e + ")";
    }
    if (change != null) {
      return search(loader, List.of(FindMessage.CHANGED_SINCE_LINK.format(change)));
    }
    List<String> warnings = new ArrayList<>();
    String[] present = library.list();
    for (int i = 0; present != null && i < present.length; i++) {
      if (!linked.contains(present[i]) && present[i].endsWith(".jar")) {
        warnings.add(FindMessage.ADDED_SINCE_LINK.format(new File(library, present[i])));
      }
    }
    // An added jar is on the class path after all if the manifest of a linked one names it.
    if (origins.containsKey(SEARCH) || !warnings.isEmpty()) {
      return search(loader, warnings);
    }
    Discovery discovery = new Discovery(loader);
    for (Map.Entry<String, String> table : origins.entrySet()) {
      discovery.addTable(table.getKey(), table.getValue());
    }
    discovery.settleVersions();
    return discovery;
  }

  private static Discovery search(ClassLoader loader, List<String> warnings) {
    Discovery discovery = Discovery.of(loader);
    discovery.warnings().addAll(warnings);
    return discovery;
  }

  /** Reads the list into {@code origins} and {@code linked}. Returns what has changed, or null. */
  private static @Nullable String read(
      String[] lines,
      File library,
      boolean checked,
      Map<String, String> origins,
      Set<String> linked)
      throws IOException {
    // The heading is also the last line, so that a truncated list is noticed.
    if (lines.length < 3 || !lines[0].equals(HEADING) || !lines[lines.length - 2].equals(HEADING)) {
      throw new IOException("it is damaged, or of another version");
    }
    String origin = "";
    for (int i = 1; i < lines.length - 2; i++) {
      if (lines[i].startsWith("\t")) {
        origins.putIfAbsent(lines[i].substring(1), origin);
        continue;
      }
      String[] words = lines[i].split(" ", 4);
      File jar = new File(library, words[3]);
      if (!checked && differs(jar, words)) {
        return jar + (jar.exists() ? " has changed since linking" : " is gone since linking");
      }
      origin = jar.getPath();
      linked.add(words[3]);
    }
    return null;
  }

  /** Copying a jar changes its modification time, so this then compares its contents. */
  private static boolean differs(File jar, String[] words) throws IOException {
    return jar.length() != Long.parseLong(words[0])
        || (jar.lastModified() != Long.parseLong(words[1]) && crc(jar) != Long.parseLong(words[2]));
  }

  private static long crc(File jar) throws IOException {
    CRC32 crc = new CRC32();
    crc.update(Files.readAllBytes(jar.toPath()));
    return crc.getValue();
  }
}
