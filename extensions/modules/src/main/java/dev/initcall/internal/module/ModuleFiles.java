package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.message.RunMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * One version of a module as it was read from the disk: its jar or folder, its libraries, and its
 * manifest. They stay open while anyone holds them: whoever opened them, and each loader made from
 * them.
 */
final class ModuleFiles {
  final Path path;
  final Descriptor descriptor;

  /** The module's own first, and then its libraries. It is empty if the module cannot be read. */
  final List<Archive> archives = new ArrayList<>(1);

  /** Why the module cannot be loaded. */
  final List<String> problems = new ArrayList<>(0);

  final List<String> warnings = new ArrayList<>(0);

  /**
   * The files that {@code Class-Path} names, whether or not they are there. Each stamp is taken
   * before its file is read, so that a watch notices a change during the read.
   */
  final Map<Path, FileStamp> libraries = new HashMap<>();

  /** The libraries in the module's own manifest that are missing or cannot be read. */
  final Set<Path> librariesLeftOut = new HashSet<>();

  private int holders = 1;

  /** Opens a module with the caller as its holder. What is wrong goes into {@link #problems}. */
  ModuleFiles(Path path) {
    this.path = path;
    Manifest manifest = new Manifest();
    try {
      Archive own =
          Files.isDirectory(path)
              ? ClassFolder.withClassesRead(path, warnings)
              : JarCopy.of(path, warnings);
      manifest = own.manifest;
      add(own);
    } catch (BadInputException e) {
      problems.add(e.getMessage());
    } catch (IOException e) {
      problems.add(
          ModuleMessage.MODULE_UNREADABLE.format(
              path, Objects.toString(e.getMessage(), e.toString())));
    }
    descriptor = Descriptor.of(path, manifest, problems, warnings);
  }

  static List<ModuleFiles> openAll(List<Path> paths) {
    List<ModuleFiles> opened = new ArrayList<>();
    for (Path path : paths) {
      opened.add(new ModuleFiles(path));
    }
    return opened;
  }

  static void releaseAll(List<ModuleFiles> all) {
    for (ModuleFiles files : all) {
      files.release(false);
    }
  }

  String name() {
    return descriptor.name();
  }

  VersionedJar versioned() {
    return new VersionedJar(descriptor, path);
  }

  synchronized void hold() {
    holders++;
  }

  /** Ends one hold. The last one closes the archives; see {@link Archive#close}. */
  void release(boolean keepServing) {
    synchronized (this) {
      if (--holders > 0) {
        return;
      }
    }
    for (Archive archive : archives) {
      try {
        archive.close(keepServing);
      } catch (IOException e) {
        Log.failure(RunMessage.JAR_NOT_CLOSED.format(name(), e), e);
      }
    }
  }

  /** Returns the first archive that has a file, or null. */
  @Nullable Archive holderOf(String name) {
    for (Archive archive : archives) {
      if (archive.holds(name)) {
        return archive;
      }
    }
    return null;
  }

  /** Names the module in a message. */
  @Override
  public String toString() {
    return name() + " (" + path + ")";
  }

  /** As on a class path, each library is followed by its own, and a bad one is passed over. */
  private void add(Archive archive) {
    archives.add(archive);
    for (Path library : Manifests.classPath(archive, warnings)) {
      if (!library.equals(path.toAbsolutePath().normalize())
          && libraries.putIfAbsent(library, FileStamp.of(library)) == null) {
        try {
          add(
              Files.isDirectory(library)
                  ? new ClassFolder(library, warnings)
                  : JarCopy.of(library, warnings));
        } catch (BadInputException | IOException e) {
          // Published libraries often name optional jars, so only the module's own list counts.
          if (archive.equals(archives.get(0))) {
            librariesLeftOut.add(library);
            String why = Files.exists(library) ? "it is not a whole jar" : "there is no such file";
            warnings.add(ModuleMessage.MODULE_LIBRARY.format(path, library, why));
          }
        }
      }
    }
  }
}
