package dev.initcall;

/** How an initcall ended. Only {@link #FAILED} counts as a failure. */
public enum Outcome {
  /** The call returned zero, nothing, or the object that it exports. */
  OK,

  /** The call returned {@code Errno.ENODEV}, to say that there is nothing for it to do here. */
  DECLINED,

  /**
   * The call returned any other code or threw, or its class could not be loaded or constructed. A
   * bad boot parameter has this outcome too.
   */
  FAILED,

  /**
   * The call did not run. A condition switched it off, it was blacklisted, its symbol was
   * substituted, or something that it needs or imports did not start.
   */
  SKIPPED
}
