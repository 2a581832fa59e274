package dev.initcall.processor;

import dev.initcall.internal.rules.CompileMessage;
import dev.initcall.processor.read.LocalEntries;
import dev.initcall.processor.read.Options;
import dev.initcall.processor.read.Reporter;
import dev.initcall.processor.write.ProviderLists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Writes the tables for the annotations of {@code dev.initcall.annotations} and their macros.
 *
 * <p>It looks at every class, since any annotation may be a macro and a class may have lost its
 * last one, and it claims no annotation. Its options are {@code -Ainitcall.config=FILE} and {@code
 * -Ainitcall.index=ANNOTATION,ANNOTATION}.
 */
public final class InitCallProcessor extends AbstractProcessor {
  private final Map<String, Compilation> byModule = new TreeMap<>();
  private @Nullable Reporter reporter;
  private Options options = new Options(Map.of(), new TreeSet<>());

  /** Called by the compiler. */
  public InitCallProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    boolean beforeFirstRound = isInitialized() && reporter == null;
    Set<String> scouted = beforeFirstRound ? AnnotationScout.found(processingEnv) : Set.of();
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
    if (reporter == null) {
      reporter = new Reporter(processingEnv.getMessager());
      options = Options.read(processingEnv.getOptions(), reporter);
    }
    try {
      processRound(round, reporter);
    } catch (ProviderLists.Contested e) {
      reporter.error(CompileMessage.SERVICE_CONTESTED, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      reporter.error(CompileMessage.CANNOT_WRITE, e);
    }
    return false;
  }

  private void processRound(RoundEnvironment round, Reporter errors) throws IOException {
    LocalEntries.report(processingEnv, round.getRootElements(), errors);
    Map<String, List<TypeElement>> roots = new TreeMap<>();
    for (Element root : round.getRootElements()) {
      List<TypeElement> classes = roots.computeIfAbsent(moduleOf(root), name -> new ArrayList<>());
      if (root instanceof TypeElement type) {
        classes.add(type);
      }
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
}
