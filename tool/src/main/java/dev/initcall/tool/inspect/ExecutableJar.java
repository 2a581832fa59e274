package dev.initcall.tool.inspect;

import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.message.InputMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.commons.io.FileUtils;

/** Makes an ordinary class path of a Spring Boot executable jar or a WAR, packed or unpacked. */
final class ExecutableJar {
  private static final List<String> LAYOUTS = List.of("BOOT-INF", "WEB-INF");
  private static final String CODE = "(BOOT|WEB)-INF/(classes/.*[^/]|lib(-provided)?/[^/]+\\.jar)";

  private ExecutableJar() {}

  /** Returns the classes and jars inside an element, and then the element itself. */
  static List<Path> classPathOf(Path element) throws IOException {
    List<Path> elements = Files.isDirectory(element) ? inFolder(element) : unpack(element);
    // The list of the application's tables may have stayed in the outer META-INF.
    elements.add(element);
    return elements;
  }

  private static List<Path> inFolder(Path root) {
    List<Path> elements = new ArrayList<>();
    for (String layout : LAYOUTS) {
      for (String name : List.of("classes", "lib", "lib-provided")) {
        Path folder = root.resolve(layout).resolve(name);
        if (Files.isDirectory(folder)) {
          elements.addAll(name.equals("classes") ? List.of(folder) : Jars.in(folder));
        }
      }
    }
    return elements;
  }

  /** Unpacks into a temporary folder with the jar's name, which is deleted when the JVM exits. */
  private static List<Path> unpack(Path file) throws IOException {
    Path temporary = Files.createTempDirectory("initcall");
    Path root = temporary.resolve(String.valueOf(file.getFileName()));
    List<Path> copies = new ArrayList<>();
    try (JarFile jar = Jars.read(file)) {
      for (JarEntry entry : jar.stream().filter(each -> each.getName().matches(CODE)).toList()) {
        Path copy = root.resolve(entry.getName()).normalize();
        if (!copy.startsWith(root)) {
          throw InputMessage.NOT_A_JAR.refusal(file, entry.getName() + " lies outside it");
        }
        FileUtils.copyInputStreamToFile(jar.getInputStream(entry), copy.toFile());
        copies.add(copy);
      }
    } finally {
      FileUtils.forceDeleteOnExit(temporary.toFile());
    }
    // The launcher searches the classes first, and then the jars in the order of packing.
    List<Path> elements = inFolder(root);
    elements.sort(Comparator.comparingInt(copies::indexOf));
    return elements;
  }
}
