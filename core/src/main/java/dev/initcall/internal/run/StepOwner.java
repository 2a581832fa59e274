package dev.initcall.internal.run;

/**
 * The kernel's lifecycle, as its {@link StepStack} sees it. A step closes an object or runs an exit
 * call, and the lifecycle has the steps run when the kernel shuts down.
 */
public interface StepOwner {
  /**
   * Installs the shutdown hook if it is missing. This is called before each step is added. Returns
   * false if the JVM is exiting already, so that nothing would run the step.
   */
  boolean prepareForSteps();
}
