package dev.initcall.internal.module;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the classes that a module has but cannot use, because the host's differing copy wins. */
final class Clashes {
  private static final int MOST_NAMED = 10;
  private static final int MOST_CAUSES = 8;

  private Clashes() {}

  /** Returns a warning for each of the module's jars that has such classes. */
  static List<String> warnings(ModuleLoader loader) {
    List<String> warnings = new ArrayList<>();
    for (Archive archive : loader.files.archives) {
      List<String> classes = in(archive, loader);
      if (!classes.isEmpty()) {
        warnings.add(describe(loader, archive, classes));
      }
    }
    return warnings;
  }

  /** Returns a line to add to a failure that such a class may have caused, or the empty string. */
  static String explain(ModuleLoader loader, Throwable failure) {
    Throwable error = linkageErrorIn(failure);
    if (error == null) {
      return "";
    }
    String text = String.valueOf(error.getMessage()).replace('/', '.');
    String explanation = "";
    for (Archive archive : loader.files.archives) {
      List<String> classes = in(archive, loader);
      List<String> named = classes.stream().filter(name -> mentions(text, name)).toList();
      if (!named.isEmpty()) {
        return "\n" + describe(loader, archive, named);
      }
      // The error may name a class that only the module has, such as a new subclass.
      if (explanation.isEmpty() && !classes.isEmpty() && !(error instanceof NoClassDefFoundError)) {
        explanation = "\n" + describe(loader, archive, classes);
      }
    }
    return explanation;
  }

  private static List<String> in(Archive archive, ModuleLoader loader) {
    List<String> classes = new ArrayList<>();
    Precedence precedence = loader.precedence;
    try {
      for (String name : archive.classNames()) {
        if (!precedence.isOwnFirst(name)
            && !precedence.isShared(name)
            && loader.outsideHolderOf(name) != null
            && differs(name, archive, loader)) {
          classes.add(name);
        }
      }
    } catch (IOException e) {
      // The module's copies have been deleted, so it has nothing left to warn of.
    }
    classes.sort(
        Comparator.comparing((String name) -> name.contains("$"))
            .thenComparing(Comparator.naturalOrder()));
    return classes;
  }

  private static boolean differs(String className, Archive archive, ModuleLoader loader)
      throws IOException {
    try (InputStream used = loader.getResourceAsStream(Archive.fileOf(className))) {
      Archive.ClassFile own = archive.read(className);
      return used != null && own != null && !Arrays.equals(own.bytes(), used.readAllBytes());
    }
  }

  private static String describe(ModuleLoader loader, Archive archive, List<String> classes) {
    String names = String.join(", ", classes.subList(0, Math.min(classes.size(), MOST_NAMED)));
    String more =
        classes.size() > MOST_NAMED ? " and " + (classes.size() - MOST_NAMED) + " more" : "";
    return ModuleMessage.MODULE_CLASH.format(loader.files.name(), archive.path, names + more);
  }

  private static boolean mentions(String text, String className) {
    return Pattern.compile(Pattern.quote(className) + "(?![\\w$])").matcher(text).find();
  }

  private static @Nullable Throwable linkageErrorIn(Throwable failure) {
    Throwable each = failure;
    for (int depth = 0; each != null && depth < MOST_CAUSES; depth++, each = each.getCause()) {
      if (each instanceof LinkageError && !(each instanceof ExceptionInInitializerError)) {
        return each;
      }
    }
    return null;
  }
}
