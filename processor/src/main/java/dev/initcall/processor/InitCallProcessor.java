package dev.initcall.processor;

import dev.initcall.internal.rules.CompileMessage;
import dev.initcall.processor.read.CompilerKind;
import dev.initcall.processor.read.Options;
import dev.initcall.processor.read.Reporter;
import dev.initcall.processor.read.SyntaxTrees;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Writes the tables for the annotations of {@code dev.initcall.annotations} and their macros.
 *
 * <p>It looks at every class, since any annotation may be a macro and a class may have lost its
 * last annotation, and it claims no annotation. Its options are {@code -Ainitcall.config=FILE} and
 * {@code -Ainitcall.index=ANNOTATION,ANNOTATION}.
 */
public final class InitCallProcessor extends AbstractProcessor {
  /** The compilations that have an instance of this processor. A build may name it twice. */
  private static final Set<Elements> ACTIVE_COMPILATIONS =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private final Map<String, Compilation> byModule = new TreeMap<>();
  private @Nullable Reporter reporter;
  private Options options = new Options(Map.of(), new TreeSet<>());
  private boolean isSecondInstance;

  /** Called by the compiler. */
  public InitCallProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    isSecondInstance = !ACTIVE_COMPILATIONS.add(environment.getElementUtils());
    if (CompilerKind.of(environment) == CompilerKind.AJC) {
      loadOwnClasses();
    }
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // Eclipse asks once, and then uses the answer for several compilations.
    boolean mayNarrow =
        isInitialized()
            && reporter == null
            && CompilerKind.of(processingEnv) != CompilerKind.ECLIPSE;
    Set<String> scouted = mayNarrow ? AnnotationScout.found(processingEnv) : Set.of();
    return scouted.isEmpty() ? Set.of("*") : scouted;
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(Options.CONFIG, Options.INDEX);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (isSecondInstance) {
      return false;
    }
    Set<? extends Element> roots = round.getRootElements();
    if (reporter == null) {
      if (roots.isEmpty() && CompilerKind.of(processingEnv) == CompilerKind.JAVAC) {
        roots = SyntaxTrees.compiledClasses(processingEnv);
      }
      reporter = new Reporter(processingEnv, roots);
      options = Options.read(processingEnv.getOptions(), reporter);
    }
    try {
      processRound(roots, round, reporter);
    } catch (IOException e) {
      reporter.error(CompileMessage.CANNOT_WRITE, e);
    }
    if (round.processingOver()) {
      // Eclipse goes on to compile the dependent classes with this same instance.
      ACTIVE_COMPILATIONS.remove(processingEnv.getElementUtils());
      byModule.clear();
      reporter = null;
    }
    return false;
  }

  private void processRound(
      Set<? extends Element> elements, RoundEnvironment round, Reporter errors) throws IOException {
    if (CompilerKind.of(processingEnv) == CompilerKind.JAVAC) {
      SyntaxTrees.reportLocalEntries(processingEnv, elements, errors);
    }
    Map<String, List<TypeElement>> roots = new TreeMap<>();
    for (Element root : elements) {
      List<TypeElement> classes = roots.computeIfAbsent(moduleOf(root), name -> new ArrayList<>());
      if (root instanceof TypeElement type) {
        classes.add(type);
      }
    }
    if (roots.isEmpty()
        && byModule.isEmpty()
        && CompilerKind.of(processingEnv) != CompilerKind.ECLIPSE) {
      // The compiler did not call this processor in the first round. The tables of an earlier build
      // may still need an update, so the unnamed module is processed without any class.
      roots.put("", List.of());
    }
    for (String module : roots.keySet()) {
      if (!byModule.containsKey(module)) {
        byModule.put(module, new Compilation(processingEnv, module, options, errors));
      }
    }
    for (Map.Entry<String, Compilation> each : byModule.entrySet()) {
      each.getValue().process(roots.getOrDefault(each.getKey(), List.of()), round);
    }
  }

  private String moduleOf(Element root) {
    ModuleElement module = processingEnv.getElementUtils().getModuleOf(root);
    return module == null || module.isUnnamed() ? "" : module.getQualifiedName().toString();
  }

  /**
   * Loads all classes of the processor now, since AspectJ's compiler closes the processor's class
   * loader before the last round.
   */
  private void loadOwnClasses() {
    URL location = getClass().getProtectionDomain().getCodeSource().getLocation();
    try (ZipInputStream jar = new ZipInputStream(location.openStream())) {
      for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
        if (entry.getName().startsWith("dev/") && entry.getName().endsWith(".class")) {
          String name = entry.getName().replace(".class", "").replace('/', '.');
          Class.forName(name, false, getClass().getClassLoader());
        }
      }
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
