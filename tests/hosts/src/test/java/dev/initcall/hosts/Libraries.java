package dev.initcall.hosts;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Picks one host's jars from the tests' class path, so that each host runs without the others. */
final class Libraries {
  private Libraries() {}

  /** Takes the starts of the jars' file names. */
  static List<Path> named(String... prefixes) {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(Path::of)
        .filter(jar -> Stream.of(prefixes).anyMatch(jar.getFileName().toString()::startsWith))
        .toList();
  }
}
