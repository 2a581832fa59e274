package dev.initcall.tool;

import dev.initcall.Registry;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.ApplicationSpec;
import dev.initcall.tool.inspect.ClassPath;
import dev.initcall.tool.inspect.CoreAdapter;
import dev.initcall.tool.inspect.SectionMap;
import dev.initcall.tool.inspect.SettingFiles;
import dev.initcall.tool.inspect.SymbolList;
import dev.initcall.tool.inspect.Verdict;
import dev.initcall.tool.link.FolderWriter;
import dev.initcall.tool.link.LinkSpec;
import dev.initcall.tool.link.ReachableClasses;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The facade for the commands and the build plugins. It prints nothing and runs no entry. */
public final class Application implements AutoCloseable {
  private final ApplicationSpec spec;
  private final List<Path> classPath;
  private final URLClassLoader loader;
  private final SettingFiles files;
  private CoreAdapter core;

  /**
   * What a link found: the check's verdict, and the warnings of writing the folder if it passed.
   */
  public record Linked(Verdict verdict, List<String> warnings) {}

  private Application(ApplicationSpec spec) throws BadInputException, IOException {
    this.spec = spec;
    classPath = ClassPath.expand(spec.classPath());
    files = new SettingFiles(spec);
    loader = ClassPath.open(classPath);
    try {
      core = CoreAdapter.link(spec, files, Map.of(), loader);
    } catch (BadInputException | RuntimeException e) {
      loader.close();
      throw e;
    }
  }

  public static Application open(ApplicationSpec spec) throws BadInputException, IOException {
    return new Application(spec);
  }

  public SectionMap map() {
    return core.map();
  }

  public SymbolList nm() {
    return core.nm();
  }

  public Verdict check() {
    return core.check();
  }

  /** Returns the real paths of the jars and folders that have annotated entries and no table. */
  public List<Path> compiledWithoutProcessor() throws IOException {
    List<Path> places = new ArrayList<>();
    for (Path place : core.placesWithLostEntries()) {
      if (!ClassPath.hasTables(place)) {
        places.add(place.toRealPath());
      }
    }
    return places;
  }

  /** Checks the application and writes its folder. This closes it, as its jars may lie there. */
  public Linked link(LinkSpec target, Consumer<String> progress)
      throws BadInputException, IOException {
    FolderWriter.requireUsable(target.output());
    requireMain(target.mainClass());
    progress.accept("[1/3] checking the application");
    if (!target.properties().isEmpty()) {
      CoreAdapter withoutProperties = core;
      core = CoreAdapter.link(spec, files, target.properties(), loader);
      withoutProperties.close();
    }
    Verdict verdict = check();
    if (!verdict.passed()) {
      return new Linked(verdict, List.of());
    }
    progress.accept(
        "[2/3] copying " + classPath.size() + " jars and folders to " + target.output());
    ReachableClasses classes = ReachableClasses.from(target.mainClass(), core, loader);
    try (FolderWriter writer = new FolderWriter(target)) {
      writer.stage(files, classPath, core.hasTwoVersions());
      close();
      progress.accept("[3/3] archiving " + classes.names().size() + " classes");
      return new Linked(verdict, writer.install(spec, classes));
    }
  }

  @Override
  public void close() throws IOException {
    core.close();
    loader.close();
  }

  private void requireMain(String mainClass) throws BadInputException {
    if (loader.getResource(Registry.class.getName().replace('.', '/') + ".class") == null) {
      throw ToolMessage.CORE_NOT_ON_CLASS_PATH.refusal();
    }
    try {
      Class<?> type = Class.forName(mainClass, false, loader);
      if (Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
          .noneMatch(method -> method.getName().equals("main"))) {
        throw ToolMessage.NO_MAIN_METHOD.refusal(mainClass);
      }
    } catch (ClassNotFoundException | LinkageError e) {
      throw ToolMessage.MAIN_NOT_LOADED.refusal(mainClass, e);
    }
  }
}
