package dev.initcall.processor.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** One of our annotations on an element, put there directly or by a macro. */
final class Mark {
  /** What both compilers give for a value that they could not resolve. */
  private static final String ERROR_VALUE = "<error>";

  private final String simpleName;
  private final Map<String, AnnotationValue> values = new HashMap<>();

  Mark(String simpleName, AnnotationMirror mirror) {
    this.simpleName = simpleName;
    for (Map.Entry<? extends ExecutableElement, ? extends AnnotationValue> member :
        mirror.getElementValues().entrySet()) {
      values.put(member.getKey().getSimpleName().toString(), member.getValue());
    }
  }

  String simpleName() {
    return simpleName;
  }

  boolean flag(String member) {
    return all(member, Boolean.class).contains(true);
  }

  int number(String member, int byDefault) {
    List<Number> numbers = all(member, Number.class);
    return numbers.isEmpty() ? byDefault : numbers.get(0).intValue();
  }

  /** Empty if it is left out. */
  String text(String member) {
    return String.join("", texts(member));
  }

  List<String> texts(String member) {
    return all(member, String.class);
  }

  /** Empty if it is left out or {@code void.class}. */
  Optional<TypeMirror> type(String member) {
    List<TypeMirror> types = types(member);
    return types.isEmpty() || types.get(0).getKind() == TypeKind.VOID
        ? Optional.empty()
        : Optional.of(types.get(0));
  }

  List<TypeMirror> types(String member) {
    return all(member, TypeMirror.class);
  }

  /** The annotations in the container of a repeated one. */
  List<AnnotationMirror> repeated() {
    return all("value", AnnotationMirror.class);
  }

  private <T> List<T> all(String member, Class<T> type) {
    List<T> all = new ArrayList<>();
    AnnotationValue given = values.get(member);
    if (given == null) {
      return all;
    }
    for (Object each : given.getValue() instanceof List<?> array ? array : List.of(given)) {
      Object value = ((AnnotationValue) each).getValue();
      if (!type.isInstance(value) || ERROR_VALUE.equals(value)) {
        throw new Unresolved();
      }
      all.add(type.cast(value));
    }
    return all;
  }
}
