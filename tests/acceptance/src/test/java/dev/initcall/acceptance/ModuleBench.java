package dev.initcall.acceptance;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.initcall.Kernel;
import dev.initcall.ModuleEvent;
import dev.initcall.Modules;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A booted host with the section "s" and a listener, and ways to make modules for it. */
abstract class ModuleBench extends Workbench {
  static final String ISOLATED = "Initcall-Isolated: true";
  static final String EXCLUSIVE = "Initcall-Exclusive: true";

  final List<ModuleEvent> events = new CopyOnWriteArrayList<>();
  Kernel kernel;
  Modules modules;
  Path directory;
  private int projects;

  @BeforeEach
  void bootAPlainHost() throws IOException {
    directory = Files.createDirectory(folder.resolve("the modules"));
    boot(Kernel.builder().classLoader(getClass().getClassLoader()));
  }

  @AfterEach
  void closeTheKernel() {
    kernel.close();
  }

  /** Puts another kernel in place of the plain one. */
  void boot(Kernel.Builder builder) {
    if (kernel != null) {
      kernel.close();
    }
    kernel = builder.build();
    kernel.boot();
    modules = kernel.modules();
    modules.listen(events::add);
    logged.clear();
  }

  /** Compiles classes of one package, and returns their folder. */
  Path classes(String packageName, String classes, Path... dependencies) {
    Project project = source("p" + projects++, packageName, classes).dependsOn(dependencies);
    project.compile().succeeded();
    return project.classes();
  }

  /** Returns classes that say when they start and stop, and put their label into "s". */
  Path labelled(String name, String label) {
    return labelled(name, label, "");
  }

  Path labelled(String name, String label, String members) {
    return classes(
        name,
        """
        class M {
          @Section("s") static final String LABEL = "%1$s";
          @InitCall static void start() { say("+%1$s"); }
          @ExitCall static void stop() { say("-%1$s"); }
          %2$s
        }"""
            .formatted(label, members));
  }

  Path failing(String name, String label) {
    return labelled(name, label, "@InitCall(level = 7) static int fail() { return -5; }");
  }

  /** Packs one version of a named module, outside {@link #directory}. */
  Path version(String name, String version, Path classes, String... attributes) {
    List<String> lines = new ArrayList<>(List.of(attributes));
    lines.addAll(List.of("Initcall-Module: " + name, "Implementation-Version: " + version));
    return pack(
        folder.resolve(name + "-" + version + ".jar"), classes, lines.toArray(String[]::new));
  }

  /** Writes the manifest as it is given, which the jar tool would not. */
  static Path pack(Path jar, Path classes, String... manifestLines) {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry(JarFile.MANIFEST_NAME));
      out.write((String.join("\n", manifestLines) + "\n").getBytes(StandardCharsets.UTF_8));
      for (Path name : Project.namesIn(classes)) {
        out.putNextEntry(new ZipEntry(name.toString().replace(File.separatorChar, '/')));
        Files.copy(classes.resolve(name), out);
      }
      return jar;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Path withFile(Path classes, String name, String text) throws IOException {
    Files.createDirectories(classes.resolve(name).getParent());
    Files.writeString(classes.resolve(name), text);
    return classes;
  }

  /** Copies a jar into {@link #directory}. */
  Path drop(Path jar) throws IOException {
    return Files.copy(jar, directory.resolve(jar.getFileName()));
  }

  /** Returns a published jar, which the build has put beside the tests. */
  static Path library(String name) {
    return Product.holderOf(ModuleBench.class.getName())
        .resolveSibling("libraries")
        .resolve(name + ".jar");
  }

  List<String> labels() {
    return kernel.sectionsMatching("s", Object.class).stream().map(String::valueOf).toList();
  }

  List<String> heard() {
    return events.stream().map(ModuleEvent::toString).toList();
  }

  /**
   * Counts the open files. On Linux only those in the temporary directory count, where modules and
   * their copies lie, because the JVM's own threads open others at any moment. On Windows there is
   * no count, and an open jar fails a test by refusing to be deleted.
   */
  static long openFiles() {
    File[] descriptors = new File("/proc/self/fd").listFiles();
    if (descriptors != null) {
      return Stream.of(descriptors).filter(ModuleBench::isOfTemporaryFile).count();
    }
    return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
        ? unix.getOpenFileDescriptorCount()
        : 0;
  }

  private static boolean isOfTemporaryFile(File descriptor) {
    try {
      Path file = Files.readSymbolicLink(descriptor.toPath());
      // The one lock on the folder of all copies stays until the last version has been collected.
      return file.startsWith(Path.of(System.getProperty("java.io.tmpdir")).toRealPath())
          && !file.endsWith("lock");
    } catch (IOException closedMeanwhile) {
      return false;
    }
  }
}
