package dev.initcall.internal.run;

import dev.initcall.annotations.Errno;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Entry;
import org.jspecify.annotations.Nullable;

/**
 * What became of one initcall, or of one boot parameter that could not be taken. It holds only
 * text, so a report that is kept does not keep a module's class loader.
 */
public final class CallResult {
  private final String name;
  private final String section;
  private final int code;
  private final long nanos;
  private final @Nullable Throwable error;
  private final @Nullable String skipReason;
  private String explanation = "";

  /** The jar or folder of an initcall. */
  private String origin = "";

  private CallResult(
      String name,
      String section,
      int code,
      long nanos,
      @Nullable Throwable error,
      @Nullable String skipReason) {
    this.name = name;
    this.section = section;
    this.code = code;
    this.nanos = nanos;
    this.error = error;
    this.skipReason = skipReason;
  }

  public static CallResult ended(Entry initcall, int code, @Nullable Throwable error, long nanos) {
    CallResult result =
        new CallResult(initcall.name(), initcall.row().section(), code, nanos, error, null);
    result.origin = initcall.table().origin();
    if (error != null) {
      result.explanation = ModuleContext.explain(initcall, error);
    }
    return result;
  }

  public static CallResult skipped(Entry initcall, String reason) {
    CallResult result =
        new CallResult(initcall.name(), initcall.row().section(), 0, 0, null, reason);
    result.origin = initcall.table().origin();
    return result;
  }

  public static CallResult badParameter(String name, int code, Throwable error) {
    return new CallResult(name, Sections.BOOT_PARAMETERS, code, 0, error, null);
  }

  public String name() {
    return name;
  }

  public String levelName() {
    return isParameter() ? "param" : Sections.levelName(section);
  }

  public int code() {
    return code;
  }

  public long nanos() {
    return nanos;
  }

  public @Nullable Throwable error() {
    return error;
  }

  public @Nullable String skipReason() {
    return skipReason;
  }

  public boolean isOk() {
    return code == 0 && skipReason == null;
  }

  public boolean hasFailed() {
    return code != 0 && (code != Errno.ENODEV || isParameter());
  }

  /** Returns the cause of any outcome but {@code OK}. */
  public String detail() {
    if (error != null) {
      return Log.describe(error) + explanation;
    }
    return skipReason != null ? skipReason : code == 0 ? "" : "returned " + code;
  }

  /** Returns a sentence about a call that did not end {@code OK}. */
  public String summary() {
    String subject = isParameter() ? "boot parameter " + name : "initcall " + name;
    return subject + " " + predicate();
  }

  /** Returns whether this stops a boot by default. A mere error code of an initcall does not. */
  public boolean isCrash() {
    return error != null;
  }

  /** Returns further lines for the message about a boot that this result has stopped. */
  public String advice(boolean keepGoingWouldHelp) {
    String advice =
        isParameter()
            ? "\n  Correct the parameter's value, or leave it out."
            : "\n  It comes from %s.\n  To start without it, give java -Dinitcall.exclude=%s, or use INITCALL_EXCLUDE or the builder's exclude."
                .formatted(origin, name);
    return keepGoingWouldHelp
        ? advice
            + "\n  To go on after every failure, give java -Dinitcall.keepGoing=true, or use INITCALL_KEEP_GOING or the builder's keepGoing."
        : advice;
  }

  /** Returns the {@link #summary} without its subject. */
  public String predicate() {
    return (hasFailed() ? "failed" : skipReason != null ? "was skipped" : "declined")
        + ": "
        + detail();
  }

  private boolean isParameter() {
    return section.equals(Sections.BOOT_PARAMETERS);
  }
}
