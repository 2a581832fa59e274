package dev.initcall.processor.read;

import dev.initcall.internal.message.CompileMessage;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/** Hands errors to the compiler and lets processing go on, so that one compile shows them all. */
public final class Reporter {
  private final Messager messager;
  private boolean hasErrors;

  public Reporter(Messager messager) {
    this.messager = messager;
  }

  /** An error that belongs to no line. */
  public void error(CompileMessage message, Object argument) {
    hasErrors = true;
    messager.printMessage(Diagnostic.Kind.ERROR, message.format(argument));
  }

  public boolean hasErrors() {
    return hasErrors;
  }

  void errorAt(Element place, String text) {
    hasErrors = true;
    messager.printMessage(Diagnostic.Kind.ERROR, text, place);
  }

  /** For an error that reached the compiler another way. */
  void noteError() {
    hasErrors = true;
  }
}
