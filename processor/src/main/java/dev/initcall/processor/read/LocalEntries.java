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
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Refuses entries in local and anonymous classes. The processing API does not show those, so this
 * reads javac's syntax trees; under other compilers, only {@code Kernel.check()} finds them.
 */
public final class LocalEntries {
  private LocalEntries() {}

  public static void report(
      ProcessingEnvironment environment, Set<? extends Element> roots, Reporter reporter) {
    if (environment.getClass().getName().startsWith("com.sun.tools.javac.")) {
      TreeSearch.search(environment, roots, reporter);
    }
  }

  /** A class of its own, so that javac's API is loaded only under javac. */
  private static final class TreeSearch extends TreeScanner<@Nullable Void, Boolean> {
    private final Trees trees;
    private final Element topLevel;
    private final Reporter reporter;

    private TreeSearch(Trees trees, Element topLevel, Reporter reporter) {
      this.trees = trees;
      this.topLevel = topLevel;
      this.reporter = reporter;
    }

    static void search(
        ProcessingEnvironment environment, Set<? extends Element> roots, Reporter reporter) {
      Trees trees = Trees.instance(environment);
      for (Element root : roots) {
        if (root instanceof TypeElement) {
          new TreeSearch(trees, root, reporter).scan(trees.getTree(root), false);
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

    /** Names in method bodies are not resolved yet, so the imports have to tell. */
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
}
