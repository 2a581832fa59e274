package dev.initcall.processor;

import dev.initcall.internal.classfile.ClassFileFinder;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * Finds the classes of an earlier build that may become entries without being recompiled, because
 * one of their supertypes or annotations is being compiled. It reads the class files itself,
 * because ECJ fails the build if it is asked for a stale one.
 */
final class EarlierDependents {
  private final ClassFileFinder files;
  private final Set<String> inputs;
  private final Set<String> found = new TreeSet<>();

  private EarlierDependents(ClassFileFinder files, Set<String> inputs) {
    this.files = files;
    this.inputs = inputs;
  }

  /** Takes and returns the names of top-level classes. */
  static Set<String> in(@Nullable Path output, Set<String> inputs) throws IOException {
    if (output == null) {
      return Set.of();
    }
    try (URLClassLoader loader = new URLClassLoader(new URL[] {output.toUri().toURL()}, null)) {
      EarlierDependents search = new EarlierDependents(new ClassFileFinder(loader), inputs);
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
        if (type != null && type.name().equals(name) && dependsOnInput(type, new HashSet<>())) {
          found.add(topLevelOf(name));
        }
      }
    }
  }

  /** Follows supertypes and annotations, which may form a cycle, until it meets an input. */
  private boolean dependsOnInput(ClassDeclaration type, Set<String> seen) {
    List<String> names = new ArrayList<>();
    type.supertypes().forEach(each -> names.add(each.element()));
    addAnnotations(type.annotations(), names);
    type.members().forEach(member -> addAnnotations(member.annotations(), names));
    for (String name : names) {
      if (!name.startsWith("java.") && seen.add(name)) {
        ClassDeclaration next = files.find(name);
        if (isInput(name) || (next != null && dependsOnInput(next, seen))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Adds the names of annotations, and of the repeated annotations inside them. */
  private static void addAnnotations(List<?> values, List<String> names) {
    for (Object value : values) {
      if (value instanceof AnnotationUse use) {
        names.add(use.type());
        if (use.values().get("value") instanceof List<?> repeated) {
          addAnnotations(repeated, names);
        }
      }
    }
  }

  private boolean isInput(String name) {
    return inputs.contains(topLevelOf(name));
  }

  /**
   * Returns the top-level class of a binary name. A top-level name may itself have a dollar sign,
   * so this takes the shortest prefix that names a known class.
   */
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
