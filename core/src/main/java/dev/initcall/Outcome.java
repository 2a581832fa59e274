package dev.initcall;

/** What became of an initcall. */
public enum Outcome {
  /** It returned zero, or is {@code void} and returned. */
  OK,

  /** It returned {@code Errno.ENODEV}: there is nothing for it to do here. */
  DECLINED,

  /** It returned another code or threw, or its class could not be loaded or constructed. */
  FAILED,

  /**
   * It did not run: it is switched off or blacklisted, or something that it needs did not start.
   */
  SKIPPED
}
