package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.Kernel;
import dev.initcall.Modules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** However its files arrive, a watched folder ends as a fresh {@code loadEach} of it does. */
class ModuleRandomFolderTest extends ModuleBench {
  private static final String MODULE =
      """
      public class Api {
        static String links = "";
        @InitCall(%3$s) @ExportSymbol("%1$s") static String start(%4$s) {
          links += List.of(%5$s);
          return "%1$s%2$s" + links;
        }
        @InitCall(level = 7) static int check() { return Api.class.getPackage().getImplementationTitle() == null ? 0 : -5; }
        @Section("s") static final Object LABEL = new Object() { public String toString() { return "%1$s%2$s" + links; } };
      }""";

  /** A file that arrives in the folder, or without a source, one that is deleted. */
  private record Arrival(String name, Path source) {}

  @Test
  void inEveryOrderAndAtEveryPace() throws Exception {
    List<List<Arrival>> files = build();
    for (int seed = 0; seed < 8; seed++) {
      Random random = new Random(seed);
      Path watched = Files.createDirectories(folder.resolve("seed" + seed + "/lib")).getParent();
      boot(over());
      modules.watch(watched);
      List<Deque<Arrival>> pending = new ArrayList<>();
      files.forEach(builds -> pending.add(new ArrayDeque<>(builds)));
      while (!pending.isEmpty()) {
        Deque<Arrival> builds = pending.get(random.nextInt(pending.size()));
        deliver(builds.remove(), watched, random);
        pending.removeIf(Deque::isEmpty);
        Thread.sleep(random.nextInt(3) == 0 ? 350 : 0);
      }

      try (Kernel fresh = over().build()) {
        fresh.boot();
        fresh.modules().loadEach(watched);
        List<String> expected = stateOf(fresh);
        for (int look = 0; look < 1200 && !stateOf(kernel).equals(expected); look++) {
          Thread.sleep(50);
        }
        assertThat(expected).contains("weak1[Optional[base2[new]]]", "twice 1").hasSize(14);
        assertThat(stateOf(kernel)).as("seed %s, after %s", seed, heard()).isEqualTo(expected);
      }
    }
  }

  /** Returns the builds of each file, in the order in which they overwrite each other. */
  private List<List<Arrival>> build() throws IOException {
    String text = "public class Api { public static String text() { return \"%s\"; } }";
    Path oldLibrary = classes("lib", text.formatted("old"));
    Path cache = module("cache", "1", "", "", "");
    String library = "Class-Path: lib/lib.jar";
    String fails = "Implementation-Title: fails";
    String base = "@Symbol(\"base\") String base";
    Path twice = module("twice", "1", "", "", "");
    return List.of(
        List.of(
            new Arrival("lib/lib.jar", pack(folder.resolve("old.jar"), oldLibrary)),
            new Arrival(
                "lib/lib.jar",
                pack(folder.resolve("new.jar"), classes("lib", text.formatted("new"))))),
        List.of(
            as("base", version("base", "1", module("base", "1", "", "", ""))),
            as(
                "base",
                version(
                    "base",
                    "2",
                    module("base", "2", "", "", "lib.Api.text()", oldLibrary),
                    library))),
        List.of(
            as("shop", version("shop", "1", module("shop", "1", "", base, "base"))),
            as(
                "shop",
                version(
                    "shop",
                    "2",
                    module("shop", "2", "needs = cache.Api.class", base, "base", cache),
                    "Initcall-Requires: base >= 2"))),
        List.of(as("cache", version("cache", "1", cache, EXCLUSIVE))),
        List.of(
            as(
                "weak",
                version(
                    "weak",
                    "1",
                    module("weak", "1", "", "@Symbol(\"base\") Optional<String> base", "base")))),
        List.of(
            as(
                "early",
                version("early", "1", module("early", "1", "before = \"cache.Api\"", "", "")))),
        List.of(as("twice-1", version("twice", "1", twice))),
        List.of(as("twice-2", version("twice", "2", twice, fails))),
        List.of(as("twice-3", version("twice", "3", twice)), as("twice-3", null)),
        List.of(
            as("gone", version("gone", "1", module("gone", "1", "", base, "base"))),
            as("gone", null)),
        List.of(as("bad", version("bad", "1", module("bad", "1", "", "", ""), fails))),
        List.of(
            as(
                "orphan",
                version(
                    "orphan", "1", module("orphan", "1", "", "", ""), "Initcall-Requires: bad"))),
        List.of(as("text", Files.writeString(folder.resolve("text"), "no jar"))),
        List.of(
            as(
                "plain",
                version("plain", "1", module("plain", "1", "after = \"bad.Api\"", "", "")))));
  }

  private Path module(
      String name, String version, String order, String parameters, String links, Path... uses) {
    return classes(name, MODULE.formatted(name, version, order, parameters, links), uses);
  }

  private static Arrival as(String name, Path jar) {
    return new Arrival(name + ".jar", jar);
  }

  /** Renames a file into place, writes it there in two parts, or deletes it. */
  private void deliver(Arrival arrival, Path watched, Random random) throws Exception {
    Path target = watched.resolve(arrival.name());
    if (arrival.source() == null) {
      Files.delete(target);
      return;
    }
    byte[] bytes = Files.readAllBytes(arrival.source());
    if (random.nextBoolean()) {
      Files.move(
          Files.write(folder.resolve("part"), bytes), target, StandardCopyOption.ATOMIC_MOVE);
    } else {
      Files.write(target, Arrays.copyOf(bytes, bytes.length / 2));
      Thread.sleep(random.nextInt(100));
      Files.write(target, bytes);
    }
  }

  private static List<String> stateOf(Kernel kernel) {
    Modules.Hold hold = kernel.modules().hold();
    try (hold) {
      return Stream.concat(
              kernel.modules().list().stream(), kernel.sectionsMatching("s", Object.class).stream())
          .map(String::valueOf)
          .sorted()
          .toList();
    }
  }
}
