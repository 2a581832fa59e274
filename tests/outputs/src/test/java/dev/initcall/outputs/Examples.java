package dev.initcall.outputs;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the built examples. */
final class Examples {
  static final Path ROOT = Path.of("../../demo/examples").toAbsolutePath().normalize();

  private Examples() {}

  static List<Path> classes(String... modules) {
    return Stream.of(modules)
        .map(module -> ROOT.resolve(module).resolve("target/classes"))
        .toList();
  }
}
