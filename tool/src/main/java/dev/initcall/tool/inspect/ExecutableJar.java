package dev.initcall.tool.inspect;

import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.message.InputMessage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes an ordinary class path of a Spring Boot executable jar or a WAR, packed or unpacked. */
final class ExecutableJar {
  private static final List<String> LAYOUTS = List.of("BOOT-INF", "WEB-INF");
  private static final Pattern CODE =
      Pattern.compile("(BOOT|WEB)-INF/(classes/.*[^/]|lib(-provided)?/[^/]+\\.jar)");

  private ExecutableJar() {}

  /** Returns the classes and jars inside an element, or the element itself if it is a plain one. */
  static List<Path> classPathOf(Path element) throws BadInputException, IOException {
    List<Path> inside = Files.isDirectory(element) ? inFolder(element) : unpack(element);
    return inside.isEmpty() ? List.of(element) : inside;
  }

  private static List<Path> inFolder(Path root) throws BadInputException {
    List<Path> elements = new ArrayList<>();
    for (String layout : LAYOUTS) {
      Path classes = root.resolve(layout).resolve("classes");
      if (Files.isDirectory(classes)) {
        elements.add(classes);
      }
      for (String name : List.of("lib", "lib-provided")) {
        if (Files.isDirectory(classes.resolveSibling(name))) {
          elements.addAll(Jars.in(classes.resolveSibling(name)));
        }
      }
    }
    // The list of the application's tables may have stayed in the root's META-INF.
    if (!elements.isEmpty()) {
      elements.add(root);
    }
    return elements;
  }

  /** Unpacks into a temporary folder with the jar's name, which is deleted when the JVM exits. */
  private static List<Path> unpack(Path file) throws BadInputException, IOException {
    try (JarFile jar = Jars.read(file)) {
      List<JarEntry> code =
          jar.stream().filter(entry -> CODE.matcher(entry.getName()).matches()).toList();
      if (code.isEmpty()) {
        return List.of();
      }
      Path temporary = Files.createTempDirectory("initcall");
      Path root = temporary.resolve(String.valueOf(file.getFileName()));
      List<Path> elements = new ArrayList<>();
      try {
        for (JarEntry entry : code) {
          Path copy = root.resolve(entry.getName()).normalize();
          if (!copy.startsWith(root)) {
            throw InputMessage.NOT_A_JAR.refusal(file, entry.getName() + " lies outside it");
          }
          Files.createDirectories(copy.getParent());
          try (InputStream in = jar.getInputStream(entry)) {
            Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
          }
          if (!entry.getName().contains("-INF/classes/")) {
            elements.add(copy);
          }
        }
      } finally {
        try (Stream<Path> all = Files.walk(temporary)) {
          all.forEach(each -> each.toFile().deleteOnExit());
        }
      }
      // The launcher searches the classes first, and then the jars in the order in which they were
      // packed. The list of the application's tables may have stayed in the jar's own META-INF.
      for (String layout : LAYOUTS) {
        if (Files.isDirectory(root.resolve(layout).resolve("classes"))) {
          elements.add(0, root.resolve(layout).resolve("classes"));
        }
      }
      elements.add(file);
      return elements;
    }
  }
}
