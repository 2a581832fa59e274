package dev.initcall.annotations;

/**
 * The error codes that an {@link InitCall} may return. They are Linux's, and already negative:
 * write {@code return Errno.ENODEV}. Only {@link #ENODEV} and {@link #EPROBE_DEFER} have a meaning
 * of their own; any other code but zero is a failure.
 */
public final class Errno {
  /** The operation is not permitted. */
  public static final int EPERM = -1;

  /** There is no such file or entry. */
  public static final int ENOENT = -2;

  /** Input or output failed. A call that threw is reported with this code too. */
  public static final int EIO = -5;

  /** There is no such address. */
  public static final int ENXIO = -6;

  /** The resource is unavailable for now. */
  public static final int EAGAIN = -11;

  /** There is not enough memory. */
  public static final int ENOMEM = -12;

  /** Access is denied. */
  public static final int EACCES = -13;

  /** The resource is busy. */
  public static final int EBUSY = -16;

  /** It exists already. */
  public static final int EEXIST = -17;

  /** The call has found nothing to do, and declines. This is not a failure. */
  public static final int ENODEV = -19;

  /** An argument is invalid. */
  public static final int EINVAL = -22;

  /** There is no space left. */
  public static final int ENOSPC = -28;

  /** The function is not implemented. */
  public static final int ENOSYS = -38;

  /** The operation timed out. */
  public static final int ETIMEDOUT = -110;

  /**
   * A driver returns this to {@code SectionTable.probe} to be offered the same device again, after
   * another device has been bound.
   */
  public static final int EPROBE_DEFER = -517;

  private Errno() {}
}
