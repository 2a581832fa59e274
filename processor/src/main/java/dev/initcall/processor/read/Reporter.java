package dev.initcall.processor.read;

import dev.initcall.internal.rules.CompileMessage;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Hands errors to the compiler and lets processing go on, so that one compile shows them all. */
public final class Reporter {
  private final Messager messager;
  private final Set<String> warned = new HashSet<>();
  private boolean hasErrors;

  /** Eclipse shows no message that lacks an element, so there such a message goes on this one. */
  private final @Nullable Element defaultPlace;

  public Reporter(ProcessingEnvironment environment, Set<? extends Element> roots) {
    messager = environment.getMessager();
    defaultPlace =
        CompilerKind.of(environment) == CompilerKind.ECLIPSE && !roots.isEmpty()
            ? roots.iterator().next()
            : null;
  }

  /** Reports an error that belongs to no line. */
  public void error(CompileMessage message, Object... arguments) {
    errorAt(null, message.format(arguments));
  }

  /** Reports a warning that belongs to no line. */
  public void warn(CompileMessage message, Object... arguments) {
    warnAt(defaultPlace, "", message.format(arguments));
  }

  public boolean hasErrors() {
    return hasErrors;
  }

  void errorAt(@Nullable Element place, String text) {
    hasErrors = true;
    messager.printMessage(Diagnostic.Kind.ERROR, text, place != null ? place : defaultPlace);
  }

  /** Warns once, although a class may be read in several rounds. */
  void warnAt(@Nullable Element place, String entry, String text) {
    if (warned.add(entry + " " + text)) {
      messager.printMessage(Diagnostic.Kind.WARNING, text, place);
    }
  }

  /** Notes an error that was handed to the compiler directly. */
  void noteError() {
    hasErrors = true;
  }
}
