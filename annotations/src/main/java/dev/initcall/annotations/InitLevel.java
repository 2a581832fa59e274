package dev.initcall.annotations;

/**
 * Linux's initcall levels, declared in the order in which they run. Levels 8 to 99 follow them and
 * are yours to name.
 */
public final class InitLevel {
  /** Before every numbered level. It has no sync slot. */
  public static final int EARLY = -1;

  /** Sets up state that depends on nothing. */
  public static final int PURE = 0;

  /** The services that everything else uses. */
  public static final int CORE = 1;

  /** What builds directly on the core. */
  public static final int POSTCORE = 2;

  /** What is particular to the platform. */
  public static final int ARCH = 3;

  /** The subsystems that drivers register with. */
  public static final int SUBSYS = 4;

  /** Storage. */
  public static final int FS = 5;

  /** Between {@link #FS} and {@link #DEVICE}. It has no sync slot. */
  public static final int ROOTFS = -2;

  /** Ordinary plugins; the default. */
  public static final int DEVICE = 6;

  /** What needs the ordinary plugins to be up. */
  public static final int LATE = 7;

  private InitLevel() {}
}
