package dev.initcall.tool;

import dev.initcall.Kernel;
import dev.initcall.Problem;
import dev.initcall.internal.scan.Scan;
import dev.initcall.link.Image;
import dev.initcall.link.Linker;
import dev.initcall.link.Plan;
import dev.initcall.link.UnmatchedOrder;
import dev.initcall.spi.EntryTable;
import dev.initcall.table.Discovery;
import dev.initcall.table.Row;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** An application's class path and settings, put through the runtime's own link step. */
final class Application implements AutoCloseable {
  final ApplicationOptions options;
  final List<Path> classPath;
  final URLClassLoader loader;
  private final Map<String, String> config;
  private final List<String> order;

  /** The linked entries and their run order. */
  record Linked(Image image, Plan plan) {
    /** Prints the warnings and problems, and gives the exit code. */
    int report(PrintWriter err) {
      image.warnings().forEach(warning -> err.println("warning: " + warning));
      plan.problems().forEach(problem -> err.println("error: " + problem));
      return plan.problems().isEmpty() ? Main.FINE : Main.PROBLEMS;
    }
  }

  Application(
      ApplicationOptions options,
      List<Path> classPath,
      Map<String, String> config,
      List<String> order)
      throws IOException {
    this.options = options;
    this.classPath = classPath;
    this.config = config;
    this.order = order;
    URL[] urls = new URL[classPath.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = classPath.get(i).toUri().toURL();
    }
    loader = new URLClassLoader(urls, new TableBaseLoader());
  }

  Linked link() {
    Discovery found = Discovery.of(loader);
    if (!options.scanned.isEmpty()) {
      found.add(Scan.of(loader, options.scanned), owner -> true);
    }
    found.warnIfEmpty();
    found.warnings().addAll(new UnmatchedOrder(order, found.rows()).misspelt());
    Image image = new Linker(List.of(), List.of(), order, config).link(found);
    return new Linked(image, new Plan(image, image, Map.of()));
  }

  List<Problem> check() {
    try (Kernel kernel =
        Kernel.builder()
            .classLoader(loader)
            .config(options.configFiles.toArray(new Path[0]))
            .linkOrder(order.toArray(new String[0]))
            .scan(options.scanned.toArray(new String[0]))
            .build()) {
      return kernel.check();
    }
  }

  /** The last name of a row's jar or folder, which is the same on every machine. */
  static String jarOf(Row row) {
    return new File(row.origin()).getName();
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }

  /** Shares the tables' base class with the application, and nothing else of this tool. */
  private static final class TableBaseLoader extends ClassLoader {
    TableBaseLoader() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      return name.equals(EntryTable.class.getName()) ? EntryTable.class : super.findClass(name);
    }
  }
}
