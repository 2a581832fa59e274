package dev.initcall.annotations;

/**
 * The values of {@link InitCall#level}, which are Linux's, declared in the order in which they run.
 * All initcalls of a level end before the next level starts. Levels 8 to 99 follow them and are
 * yours to name.
 */
public final class InitLevel {
  /** Runs before every numbered level. It does not allow {@link InitCall#sync}. */
  public static final int EARLY = -1;

  /** The level for state that depends on nothing. */
  public static final int PURE = 0;

  /** The level for the services that everything else uses. */
  public static final int CORE = 1;

  /** The level for code that builds directly on {@link #CORE}. */
  public static final int POSTCORE = 2;

  /** The level for code that is particular to the platform. */
  public static final int ARCH = 3;

  /** The level for the subsystems that drivers register with. */
  public static final int SUBSYS = 4;

  /** The level for storage. */
  public static final int FS = 5;

  /** Runs between {@link #FS} and {@link #DEVICE}. It does not allow {@link InitCall#sync}. */
  public static final int ROOTFS = -2;

  /** The level for ordinary plugins, and the default. */
  public static final int DEVICE = 6;

  /** The level for code that needs the ordinary plugins to be up. */
  public static final int LATE = 7;

  private InitLevel() {}
}
