package dev.initcall.processor;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * Keeps Gradle's builds incremental. It writes nothing, and the tables are the same without it.
 *
 * <p>Gradle recompiles everything once an aggregating processor is handed an annotation with source
 * retention, and a processor that supports {@code "*"} is handed every {@code @Override}. This
 * processor runs just before {@link InitCallProcessor}, and tells it which other annotations to ask
 * for instead.
 */
public final class AnnotationScout extends AbstractProcessor {
  // The key stands for one compilation, since a build daemon may run several in one class loader.
  private static final Map<Elements, Set<String>> FOUND =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** Called by the compiler. */
  public AnnotationScout() {}

  /**
   * Returns the first round's annotations that reach class files, or none if this processor has not
   * run.
   */
  static Set<String> found(ProcessingEnvironment environment) {
    return FOUND.getOrDefault(environment.getElementUtils(), Set.of());
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("*");
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Set<String> names = new TreeSet<>();
    for (TypeElement annotation : annotations) {
      if (!hasSourceRetention(annotation)) {
        names.add(annotation.getQualifiedName().toString());
      }
    }
    FOUND.putIfAbsent(processingEnv.getElementUtils(), names);
    return false;
  }

  /** Reads the mirror, because {@code getAnnotation} would start the JDK's slow proxy generator. */
  private static boolean hasSourceRetention(TypeElement annotation) {
    return annotation.getAnnotationMirrors().stream()
        .filter(
            each -> each.getAnnotationType().toString().equals("java.lang.annotation.Retention"))
        .anyMatch(each -> each.toString().contains("SOURCE"));
  }
}
