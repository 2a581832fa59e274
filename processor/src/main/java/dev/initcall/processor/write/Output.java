package dev.initcall.processor.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.internal.format.TableFormat;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.lang.model.element.Element;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** The files of one module in the compiler's output: table sources, markers and the list. */
public final class Output {
  private final Filer filer;

  /**
   * The module's name and a slash if javac compiles several modules. Otherwise it is empty, since
   * javac then rejects a module's name.
   */
  private final String modulePrefix;

  private final boolean isEclipse;

  public Output(Filer filer, String module, boolean isEclipse) {
    this.filer = filer;
    this.isEclipse = isEclipse;
    modulePrefix = !module.isEmpty() && isMultiModule(filer) ? module + "/" : "";
  }

  /**
   * Returns whether the compiler has an output folder. Without {@code -d}, javac drops the folders
   * from a resource's path, and leaves class files beside their sources.
   */
  public boolean hasFolder() throws IOException {
    Path list = locate(StandardLocation.CLASS_OUTPUT, TableFormat.LIST_FILE);
    return list == null || list.endsWith(TableFormat.LIST_FILE);
  }

  public boolean hasClass(String topLevelClass) throws IOException {
    return read(path(topLevelClass) + ".class").isPresent();
  }

  /**
   * Returns the output folder, or null if its place is unknown. ECJ reveals the folder only through
   * a file that exists, such as that of a class which is being recompiled.
   */
  public @Nullable Path folder(Set<String> recompiled) throws IOException {
    List<String> files = new ArrayList<>(List.of(TableFormat.LIST_FILE));
    recompiled.forEach(name -> files.add(path(name) + ".class"));
    for (String file : hasFolder() ? files : List.<String>of()) {
      Path place = locate(StandardLocation.CLASS_OUTPUT, file);
      if (place != null) {
        for (int depth = file.split("/", -1).length; depth > 0; depth--) {
          place = Objects.requireNonNull(place.getParent());
        }
        return place;
      }
    }
    return null;
  }

  /**
   * Writes a table's source, unless the table is compiled already. Its name is a hash of its
   * contents, so an existing class is up to date. The source is still written if its file is gone,
   * since Maven would delete the class, and always under Eclipse, which deletes any table that is
   * not written again.
   */
  public void writeSource(GeneratedTable table, Element[] origins) throws IOException {
    boolean isCompiled = hasClass(table.name());
    Path source = locate(StandardLocation.SOURCE_OUTPUT, path(table.name()) + ".java");
    if (isEclipse || !isCompiled || (source != null && !Files.exists(source))) {
      try (Writer out = filer.createSourceFile(modulePrefix + table.name(), origins).openWriter()) {
        out.write(table.source());
      } catch (FilerException e) {
        rethrowOutsideEclipse(e);
      }
    }
  }

  public void writeMarker(GeneratedTable table, Element[] origins) throws IOException {
    try {
      write(markerOf(table.name()), PreviousBuild.marker(table), origins);
    } catch (FilerException e) {
      rethrowOutsideEclipse(e);
    }
  }

  /**
   * Ignores the failure under Eclipse, which may compile a class twice in one build but lets its
   * files be written only once.
   */
  private void rethrowOutsideEclipse(FilerException e) throws FilerException {
    if (!isEclipse) {
      throw e;
    }
  }

  /** Makes these tables the only ones that the runtime will find. */
  public void replaceList(PreviousBuild previous, List<GeneratedTable> tables) throws IOException {
    List<String> names = tables.stream().map(GeneratedTable::name).sorted().distinct().toList();
    for (String stale : previous.tables) {
      if (!names.contains(stale)) {
        deleteTable(stale);
      }
    }
    if (!names.isEmpty() || !previous.tables.isEmpty()) {
      String head = isEclipse ? TableFormat.KEPT_BY_IDE + "\n" : "";
      replace(TableFormat.LIST_FILE, names.isEmpty() ? "" : head + String.join("\n", names) + "\n");
    }
  }

  /** Writes a file, or deletes it if the text is empty. */
  public void replace(String path, String text) throws IOException {
    if (!text.isEmpty() || !delete(StandardLocation.CLASS_OUTPUT, path)) {
      write(path, text);
    }
  }

  static String markerOf(String table) {
    return path(table) + TableFormat.MARKER_SUFFIX;
  }

  public Optional<String> read(String path) throws IOException {
    Path file = locate(StandardLocation.CLASS_OUTPUT, path);
    if (file != null && !Files.exists(file)) {
      return Optional.empty(); // Eclipse's exception would not tell this from a failure to read.
    }
    try (InputStream in =
        filer.getResource(StandardLocation.CLASS_OUTPUT, modulePrefix, path).openInputStream()) {
      return Optional.of(new String(in.readAllBytes(), UTF_8));
    } catch (NoSuchFileException | FileNotFoundException e) {
      return Optional.empty();
    }
  }

  private void write(String path, String text, Element... origins) throws IOException {
    try (OutputStream out =
        filer
            .createResource(StandardLocation.CLASS_OUTPUT, modulePrefix, path, origins)
            .openOutputStream()) {
      out.write(text.getBytes(UTF_8));
    }
  }

  private void deleteTable(String table) throws IOException {
    delete(StandardLocation.CLASS_OUTPUT, markerOf(table));
    if (isEclipse) {
      return; // Eclipse deletes the rest itself, and would not notice if it were gone already.
    }
    delete(StandardLocation.SOURCE_OUTPUT, path(table) + ".java");
    delete(StandardLocation.CLASS_OUTPUT, path(table) + ".class");
    // Before format 3, the classes inside a table were anonymous.
    for (String suffix : List.of(".class", TableSource.ADAPTER + ".class")) {
      int adapter = 1;
      while (delete(StandardLocation.CLASS_OUTPUT, path(table) + "$" + adapter + suffix)) {
        adapter++;
      }
    }
  }

  /**
   * Deletes a file, and returns whether it existed. {@code FileObject.delete} would not do, since
   * it refuses a file that was opened for reading.
   */
  private boolean delete(StandardLocation location, String path) throws IOException {
    Path file = locate(location, path);
    return file != null && Files.deleteIfExists(file);
  }

  /**
   * Returns null if the output is not on disk. ECJ also has no answer for a file that is absent.
   */
  private @Nullable Path locate(StandardLocation location, String path) throws IOException {
    try {
      URI uri = filer.getResource(location, modulePrefix, path).toUri();
      return "file".equals(uri.getScheme()) ? Path.of(uri) : null;
    } catch (NoSuchFileException | FileNotFoundException e) {
      return null;
    }
  }

  private static String path(String topLevelClass) {
    return topLevelClass.replace('.', '/');
  }

  private static boolean isMultiModule(Filer filer) {
    try {
      filer.getResource(StandardLocation.CLASS_OUTPUT, "", TableFormat.LIST_FILE);
      return false;
    } catch (IOException e) {
      return e instanceof FilerException;
    }
  }
}
