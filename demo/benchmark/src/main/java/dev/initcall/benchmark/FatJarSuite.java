package dev.initcall.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** 100 plugins, merged into one jar with the runtime and 50,000 unrelated classes. */
final class FatJarSuite {
  private static final String TEMPLATE = "unrelated/p000/C00";

  private FatJarSuite() {}

  static void run(Path folder, Race race) throws IOException {
    Plugins plugins = new Plugins(folder, 100, 10);
    List<Path> libraries = new ArrayList<>(Product.plainRuntime());
    libraries.add(Product.classGraph());
    Path fat = withUnrelatedClasses(folder, plugins.classPath(libraries));
    String proof = Plugins.proof(100);
    List<Contestant> ways =
        List.of(
            Contestant.java("initcall", List.of(fat), proof, "app.ByInitcall"),
            Contestant.java("hand-written", List.of(fat), proof, "app.ByHand"),
            Contestant.java(
                "ClassGraph, whole jar", List.of(fat), proof, "app.ByClassGraph", "all"),
            Contestant.java(
                "ClassGraph, plugin packages", List.of(fat), proof, "app.ByClassGraph"));
    race.run(ways).print(ways, Race.MILLIS);

    Result traced =
        Jvm.execute(new ProcessBuilder(ways.get(0).with("", "-Xlog:class+load").command()))
            .succeeded();
    System.out.printf(
        "%ninitcall loaded %s plugin classes and %s unrelated ones%n",
        traced.lines().stream().filter(line -> line.matches(".* plugins\\.p\\d+\\.P.*")).count(),
        traced.lines().stream().filter(line -> line.contains(" unrelated.")).count());
  }

  /** Returns one jar with the contents of the given ones, and 50,000 classes that nothing uses. */
  static Path withUnrelatedClasses(Path folder, List<Path> jars) throws IOException {
    Path fat = folder.resolve("fat.jar");
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(fat)))) {
      merge(jars, out);
      addUnrelated(folder, out);
    }
    return fat;
  }

  /** As a packager without transformers does: the first file of a name wins. */
  private static void merge(List<Path> jars, ZipOutputStream out) throws IOException {
    Set<String> written = new HashSet<>();
    for (Path jar : jars) {
      try (ZipFile in = new ZipFile(jar.toFile())) {
        for (ZipEntry entry : Collections.list(in.entries())) {
          if (!entry.getName().endsWith("module-info.class") && written.add(entry.getName())) {
            out.putNextEntry(new ZipEntry(entry.getName()));
            in.getInputStream(entry).transferTo(out);
          }
        }
      }
    }
  }

  /** Copies of one class under names of the same length, which is quicker than compiling them. */
  private static void addUnrelated(Path folder, ZipOutputStream out) throws IOException {
    Project project =
        new Project(folder.resolve("unrelated"))
            .withoutProcessor()
            .add(
                TEMPLATE.replace('/', '.'), "public class C00 { public int size() { return 0; } }");
    project.compile().succeeded();
    String template = Files.readString(project.classes().resolve(TEMPLATE + ".class"), ISO_8859_1);
    for (int i = 0; i < 50_000; i++) {
      String name = String.format(Locale.ROOT, "unrelated/p%03d/C%02d", i / 100, i % 100);
      out.putNextEntry(new ZipEntry(name + ".class"));
      out.write(template.replace(TEMPLATE, name).getBytes(ISO_8859_1));
    }
  }
}
