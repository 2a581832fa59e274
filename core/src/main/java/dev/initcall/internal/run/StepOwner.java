package dev.initcall.internal.run;

/** Whoever will run a kernel's steps when it shuts down. */
public interface StepOwner {
  /**
   * Gets ready to run steps, before the first one is added. Returns false if it is too late for
   * that, because the JVM is exiting and nothing would run them.
   */
  boolean prepareForSteps();
}
