package dev.initcall.processor.read;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.initcall.internal.rules.CompileMessage;
import dev.initcall.internal.rules.OwnAnnotations;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Reads from javac's syntax trees what the processing API does not show. It needs javac. */
public final class SyntaxTrees extends TreeScanner<@Nullable Void, Boolean> {
  private final Trees trees;
  private final Element topLevel;
  private final Reporter reporter;

  private SyntaxTrees(Trees trees, Element topLevel, Reporter reporter) {
    this.trees = trees;
    this.topLevel = topLevel;
    this.reporter = reporter;
  }

  /**
   * Returns the top-level classes that are being compiled. If an earlier processor such as Lombok
   * claims all annotations of the first round, javac calls this processor only in a later round,
   * which does not list these classes.
   */
  public static Set<Element> compiledClasses(ProcessingEnvironment environment) {
    Trees trees = Trees.instance(environment);
    return environment.getElementUtils().getAllModuleElements().stream()
        .filter(module -> module.isUnnamed() || trees.getTree(module) != null)
        .flatMap(module -> List.copyOf(module.getEnclosedElements()).stream())
        .flatMap(each -> each.getEnclosedElements().stream())
        .filter(type -> trees.getTree(type) != null)
        .collect(Collectors.toSet());
  }

  /**
   * Reports each entry in a local or anonymous class. Under other compilers, only {@code
   * Kernel.check()} finds such entries.
   */
  public static void reportLocalEntries(
      ProcessingEnvironment environment, Set<? extends Element> roots, Reporter reporter) {
    Trees trees = Trees.instance(environment);
    for (Element root : roots) {
      if (root instanceof TypeElement) {
        new SyntaxTrees(trees, root, reporter).scan(trees.getTree(root), false);
      }
    }
  }

  @Override
  public @Nullable Void visitBlock(BlockTree block, Boolean isLocal) {
    return super.visitBlock(block, true);
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree creation, Boolean isLocal) {
    return super.visitNewClass(creation, true);
  }

  @Override
  public @Nullable Void visitAnnotation(AnnotationTree annotation, Boolean isLocal) {
    if (isLocal && makesEntry(annotation.getAnnotationType().toString())) {
      trees.printMessage(
          Diagnostic.Kind.ERROR, CompileMessage.LOCAL_CLASS.format(), annotation, file());
      reporter.noteError();
    }
    return null;
  }

  /** Finding the file is slow, so that waits until it is needed. */
  private CompilationUnitTree file() {
    return trees.getPath(topLevel).getCompilationUnit();
  }

  /**
   * Returns whether an annotation's name means one that makes entries. javac has not resolved the
   * names in method bodies yet, so this looks at the imports.
   */
  private boolean makesEntry(String written) {
    String simpleName = written.substring(written.lastIndexOf('.') + 1);
    String ours = OwnAnnotations.PREFIX + simpleName;
    if (!OwnAnnotations.OF_ENTRIES.contains(ours)) {
      return false;
    }
    boolean byWildcard = false;
    for (ImportTree each : file().getImports()) {
      String imported = each.getQualifiedIdentifier().toString();
      if (imported.endsWith("." + written)) {
        return imported.equals(ours);
      }
      byWildcard |= imported.equals(OwnAnnotations.PREFIX + "*");
    }
    return written.equals(ours) || (byWildcard && written.equals(simpleName));
  }
}
