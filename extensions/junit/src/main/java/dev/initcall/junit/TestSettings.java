package dev.initcall.junit;

import dev.initcall.Kernel;
import java.lang.reflect.AnnotatedElement;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;

/** The annotation that a test uses, the method or class that has it, and the test's loader. */
record TestSettings(InitCallTest annotation, AnnotatedElement place, ClassLoader loader) {
  private static final Pattern SETTING = Pattern.compile("(?s)([^=]*)=\\s*(?:\"(.*)\"|(.*))");
  private static final Pattern SECOND_SETTING = Pattern.compile("[\\s,;]CONFIG_\\w+=");

  /** Looks at the method, its class, and then the classes around that. */
  static Optional<TestSettings> nearest(ExtensionContext test) {
    ClassLoader loader = test.getRequiredTestClass().getClassLoader();
    return Stream.iterate(test, Objects::nonNull, inner -> inner.getParent().orElse(null))
        .flatMap(context -> context.getElement().stream())
        .flatMap(place -> on(place).map(found -> new TestSettings(found, place, loader)).stream())
        .findFirst();
  }

  /** Returns whether any method or nested class of a class has the annotation. */
  static boolean standsInside(Class<?> type) {
    return Stream.of(type.getDeclaredMethods()).anyMatch(method -> on(method).isPresent())
        || Stream.of(type.getDeclaredClasses())
            .anyMatch(nested -> on(nested).isPresent() || standsInside(nested));
  }

  Kernel.Builder builder() {
    Kernel.Builder builder = Kernel.builder().classLoader(loader);
    try {
      builder.include(annotation.include()).exclude(annotation.exclude());
      for (int i = 0; i < annotation.set().length; i++) {
        set(builder, annotation.set()[i], i + 1);
      }
    } catch (IllegalArgumentException e) {
      throw MisuseMessage.BAD_TEST_SETTING.exception(place, String.valueOf(e.getMessage()));
    }
    return annotation.strict() ? builder.strict() : builder.keepGoing();
  }

  private void set(Kernel.Builder builder, String setting, int number) {
    Matcher parts = SETTING.matcher(setting.strip());
    if (!parts.matches() || SECOND_SETTING.matcher(setting).find()) {
      throw MisuseMessage.NOT_ONE_SETTING.exception(place, number);
    }
    builder.set(parts.group(1).strip(), Objects.requireNonNullElse(parts.group(2), parts.group(3)));
  }

  private static Optional<InitCallTest> on(AnnotatedElement place) {
    return AnnotationSupport.findAnnotation(place, InitCallTest.class);
  }
}
