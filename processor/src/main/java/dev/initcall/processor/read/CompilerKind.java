package dev.initcall.processor.read;

import javax.annotation.processing.ProcessingEnvironment;

/** The program that runs the processor. */
public enum CompilerKind {
  /** The JDK's compiler, unless a build tool such as Gradle has wrapped its environment. */
  JAVAC,
  /** The builder of Eclipse and VS Code. Eclipse's command-line compiler counts as OTHER. */
  ECLIPSE,
  AJC,
  OTHER;

  public static CompilerKind of(ProcessingEnvironment environment) {
    String name = environment.getClass().getName();
    if (name.startsWith("com.sun.tools.javac.")) {
      return JAVAC;
    } else if (name.startsWith("org.aspectj.")) {
      return AJC;
    }
    return name.startsWith("org.eclipse.jdt.internal.apt.pluggable.") ? ECLIPSE : OTHER;
  }
}
