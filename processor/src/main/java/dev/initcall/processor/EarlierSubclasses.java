package dev.initcall.processor;

import dev.initcall.internal.classfile.ClassFileFinder;
import dev.initcall.internal.model.ClassDeclaration;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import javax.lang.model.SourceVersion;

/**
 * Finds the classes of an earlier build that may inherit a macro from what is being compiled. It
 * reads the class files itself, because ECJ fails the build if it is asked for a stale one.
 */
final class EarlierSubclasses {
  private final ClassFileFinder files;
  private final Set<String> inputs;
  private final SortedSet<String> found = new TreeSet<>();

  private EarlierSubclasses(ClassFileFinder files, Set<String> inputs) {
    this.files = files;
    this.inputs = inputs;
  }

  /** Takes and returns the names of top-level classes. */
  static SortedSet<String> in(Path output, Set<String> inputs) throws IOException {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {output.toUri().toURL()}, null)) {
      EarlierSubclasses search = new EarlierSubclasses(new ClassFileFinder(loader), inputs);
      search.visit(output.toFile(), "");
      return search.found;
    }
  }

  private void visit(File folder, String prefix) {
    for (File file : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
      String word = file.getName().replaceFirst("\\.class$", "");
      String name = prefix + word;
      if (!SourceVersion.isIdentifier(word)) {
        continue;
      }
      if (Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)) {
        visit(file, name + ".");
      } else if (!isInput(name)) {
        ClassDeclaration type = files.find(name);
        if (type != null && type.name().equals(name) && inheritsFromInput(type)) {
          found.add(topLevelOf(name));
        }
      }
    }
  }

  /** Returns whether a superclass, or an annotation on one, is being compiled. */
  private boolean inheritsFromInput(ClassDeclaration subclass) {
    // The class files of several builds may form a cycle.
    Set<String> seen = new HashSet<>();
    ClassDeclaration type = subclass;
    while (type != null && !type.supertypes().isEmpty() && seen.add(type.name())) {
      String parent = type.supertypes().get(0).element();
      type = files.find(parent);
      if (isInput(parent)
          || (type != null && type.annotations().stream().anyMatch(use -> isInput(use.type())))) {
        return true;
      }
    }
    return false;
  }

  private boolean isInput(String name) {
    return inputs.contains(topLevelOf(name));
  }

  /** A dollar sign may also be a letter of a top-level name, so the shortest known name counts. */
  private String topLevelOf(String name) {
    for (int end = name.indexOf('$'); end >= 0; end = name.indexOf('$', end + 1)) {
      String outer = name.substring(0, end);
      if (inputs.contains(outer) || files.find(outer) != null) {
        return outer;
      }
    }
    return name;
  }
}
