package dev.initcall.processor.read;

import dev.initcall.internal.rules.CompileMessage;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Hands errors to the compiler and lets processing go on, so that one compile shows them all. */
public final class Reporter {
  private final Messager messager;
  private final Set<String> warned = new HashSet<>();
  private boolean hasErrors;

  public Reporter(Messager messager) {
    this.messager = messager;
  }

  /** Reports an error that belongs to no line. */
  public void error(CompileMessage message, Object... arguments) {
    errorAt(null, message.format(arguments));
  }

  /** Reports a warning that belongs to no line. */
  public void warn(CompileMessage message, Object... arguments) {
    messager.printMessage(Diagnostic.Kind.WARNING, message.format(arguments));
  }

  public boolean hasErrors() {
    return hasErrors;
  }

  void errorAt(@Nullable Element place, String text) {
    hasErrors = true;
    messager.printMessage(Diagnostic.Kind.ERROR, text, place);
  }

  /** Warns once, although a class may be read in several rounds. */
  void warnAt(Element place, String entry, String text) {
    if (warned.add(entry + " " + text)) {
      messager.printMessage(Diagnostic.Kind.WARNING, text, place);
    }
  }

  /** Notes an error that was handed to the compiler directly. */
  void noteError() {
    hasErrors = true;
  }
}
