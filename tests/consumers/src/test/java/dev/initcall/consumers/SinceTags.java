package dev.initcall.consumers;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.initcall.testkit.Product;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Finds the public elements that earlier jars lack, and whose Javadoc has no {@code @since}. */
final class SinceTags {
  private static final Pattern SINCE = Pattern.compile("(?m)^\\s*@since \\d+\\.\\d+\\.\\d+");

  private final JavacTask today;
  private final Set<String> earlier = new HashSet<>();
  private final List<String> missing = new ArrayList<>();

  private SinceTags(JavacTask today) {
    this.today = today;
  }

  /** The sources are compiled against the tests' class path. */
  static List<String> missingIn(List<Path> sources, List<String> packages, List<Path> earlierJars)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager old = javac.getStandardFileManager(null, null, null);
        StandardJavaFileManager files =
            javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      List<String> oldOptions = List.of("-proc:none", "-cp", Product.searchPath(earlierJars));
      JavacTask before = (JavacTask) javac.getTask(null, old, null, oldOptions, null, null);
      List<String> options = List.of("-proc:none", "-cp", System.getProperty("java.class.path"));
      JavacTask today =
          (JavacTask)
              javac.getTask(
                  null, files, null, options, null, files.getJavaFileObjectsFromPaths(sources));
      today.analyze();
      SinceTags tags = new SinceTags(today);
      for (String name : packages) {
        tags.remember(before, before.getElements().getPackageElement(name));
        tags.examine(today.getElements().getPackageElement(name));
      }
      return tags.missing;
    }
  }

  private void remember(JavacTask before, Element owner) {
    for (Element element : publicMembersOf(owner)) {
      earlier.add(signature(before, element));
      remember(before, element);
    }
  }

  /** The tag of a new type covers its members. */
  private void examine(Element owner) {
    for (Element element : publicMembersOf(owner)) {
      if (earlier.contains(signature(today, element))) {
        examine(element);
      } else if (needsTag(element) && !hasTag(element)) {
        missing.add(signature(today, element));
      }
    }
  }

  /** An override is no new API, and a member that the compiler adds has no place for a tag. */
  private boolean needsTag(Element element) {
    boolean isType = element.getKind().isClass() || element.getKind().isInterface();
    boolean isWritten = Trees.instance(today).getTree(element) != null;
    return isType || (isWritten && element.getAnnotation(Override.class) == null);
  }

  private boolean hasTag(Element element) {
    String javadoc = today.getElements().getDocComment(element);
    return javadoc != null && SINCE.matcher(javadoc).find();
  }

  private static List<? extends Element> publicMembersOf(Element owner) {
    return owner.getEnclosedElements().stream()
        .filter(each -> each.getKind() != ElementKind.RECORD_COMPONENT)
        .filter(
            each ->
                each.getModifiers().contains(Modifier.PUBLIC)
                    || each.getModifiers().contains(Modifier.PROTECTED))
        .toList();
  }

  /** Leaves out type arguments and annotations, which change without making an element new. */
  private static String signature(JavacTask task, Element element) {
    if (element instanceof PackageElement) {
      return element.toString();
    }
    String name = signature(task, element.getEnclosingElement()) + "." + element.getSimpleName();
    if (!(element instanceof ExecutableElement method)) {
      return name;
    }
    return method.getParameters().stream()
        .map(each -> task.getTypes().erasure(each.asType()).toString())
        .map(type -> type.replaceAll("@[\\w.]+|\\s", "").replace("...", "[]"))
        .collect(Collectors.joining(", ", name + "(", ")"));
  }
}
