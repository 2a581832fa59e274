package dev.initcall.processor.read;

import dev.initcall.processor.model.Code;
import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.ElementFilter;

/** Picks the one constructor that all rows of a class use. */
final class Constructors {
  private Constructors() {}

  /** Gives the number of arguments that the constructor takes. */
  static int addForInitcall(RowBuilder row) {
    Optional<ExecutableElement> constructor = choose(row.subject);
    if (constructor.isEmpty()) {
      return 0;
    }
    ImportReader.add(row, constructor.get());
    addCode(row, constructor.get());
    return constructor.get().getParameters().size();
  }

  static void addForValue(RowBuilder row) {
    row.addIf(row.subject.isShared(), TableFormat.SHARED);
    Optional<ExecutableElement> constructor = choose(row.subject);
    if (constructor.isPresent() && constructor.get().getParameters().isEmpty()) {
      addCode(row, constructor.get());
    } else {
      row.add(TableFormat.INJECTED);
    }
  }

  private static void addCode(RowBuilder row, ExecutableElement constructor) {
    row.addCode(new Code.Construct(row.names(row.reach(constructor).getParameterTypes())));
  }

  /** For an initcall, one that asks for symbols beats the one without parameters. */
  private static Optional<ExecutableElement> choose(Subject subject) {
    ExecutableElement plain = null;
    List<ExecutableElement> injected = new ArrayList<>();
    for (ExecutableElement each :
        ElementFilter.constructorsIn(subject.owner.getEnclosedElements())) {
      if (each.getModifiers().contains(Modifier.PRIVATE)) {
        continue;
      }
      if (each.getParameters().isEmpty()) {
        plain = each;
      } else if (subject.marks.has(AnnotationNames.INIT_CALL)
          && ImportReader.canSupply(subject.round, each)) {
        injected.add(each);
      }
    }
    if (injected.size() > 1) {
      subject.error(Message.AMBIGUOUS, subject.label(), "constructor with symbols");
      return Optional.empty();
    }
    // A private class has a private default constructor, and has been reported already.
    if (injected.isEmpty()
        && plain == null
        && !subject.owner.getModifiers().contains(Modifier.PRIVATE)) {
      subject.error(Message.NO_CONSTRUCTOR, subject.label());
    }
    return Optional.ofNullable(injected.isEmpty() ? plain : injected.get(0));
  }
}
