package dev.initcall.tool.link;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * The jar that a linked application is started from. Its manifest holds the class path, which may
 * not fit a command line. It also has the headers of the application's executable jar, so that
 * {@code java -jar} applies {@code Add-Opens} and the like by its own rules.
 */
final class Launcher {
  static final String FILE = "launcher.jar";
  static final String AGENT = "Launcher-Agent-Class";

  private final Manifest manifest = new Manifest();
  private @Nullable File executable; // It is null if no jar's manifest names the main class.

  /** Takes the headers of the first jar whose manifest names the main class. */
  Launcher(String mainClass, List<File> classPath) {
    for (File element : classPath) {
      Attributes headers = ClassPathHeaders.manifestOf(element).getMainAttributes();
      // In a Spring Boot jar, Main-Class is Spring's launcher and Start-Class the application's.
      String mainHeader = headers.getValue("Start-Class") == null ? "Main-Class" : "Start-Class";
      String main = headers.getValue(mainHeader);
      if (main != null && main.strip().replace('/', '.').equals(mainClass)) {
        manifest.getMainAttributes().putAll(headers);
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
        executable = element;
        break;
      }
    }
  }

  boolean isExecutable() {
    return executable != null;
  }

  boolean has(String header) {
    return manifest.getMainAttributes().getValue(header) != null;
  }

  void write(List<String> jars, Path file) throws IOException {
    Attributes headers = manifest.getMainAttributes();
    headers.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    headers.put(Attributes.Name.CLASS_PATH, String.join(" ", jars));
    String splash = headers.getValue("SplashScreen-Image");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(file), manifest)) {
      // The java command looks for the image only in the jar that it was given.
      if (executable != null && splash != null) {
        try (JarFile jar = new JarFile(executable, /* verify= */ false)) {
          JarEntry image = jar.getJarEntry(splash);
          if (image != null) {
            out.putNextEntry(new JarEntry(splash));
            jar.getInputStream(image).transferTo(out);
          }
        }
      }
    }
  }
}
