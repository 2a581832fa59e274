package dev.initcall.junit;

import dev.initcall.BootException;
import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.Registry;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext.Store;

/** The kernel of one test, which boots when it is first needed. */
final class TestKernel {
  private final Kernel.Builder builder;
  private final TestSettings settings;
  private final Store earlierChecks;
  private final List<SubstituteField> substitutes;
  private final AtomicInteger afterEachMethodsLeft;

  // With a timeout, JUnit runs each of a test's methods on another thread.
  private volatile @Nullable Kernel kernel;
  private volatile @Nullable BootReport report;

  TestKernel(
      TestSettings settings,
      List<SubstituteField> substitutes,
      Store earlierChecks,
      int afterEachMethods) {
    builder = settings.builder();
    this.settings = settings;
    this.earlierChecks = earlierChecks;
    this.substitutes = substitutes;
    afterEachMethodsLeft = new AtomicInteger(afterEachMethods);
  }

  boolean canBoot() {
    return substitutes.stream().allMatch(SubstituteField::hasValue);
  }

  /** Boots on the first call. Later calls return the same kernel, even if its boot has failed. */
  Kernel bootIfNeeded() throws Exception {
    Kernel made = kernel;
    if (made == null) {
      substitutes.forEach(field -> field.giveTo(builder));
      made = builder.build();
      NameCheck.run(settings, made, earlierChecks);
      kernel = made;
      boot(made);
    }
    return made;
  }

  /**
   * Boots if needed, and returns the report. After a failed boot, it has the results up to the
   * failure.
   */
  BootReport report() throws Exception {
    Kernel made = bootIfNeeded();
    BootReport known = report;
    return known != null ? known : made.boot(); // With no report, linking failed; this rethrows.
  }

  void requireSubstitutesUnchanged() {
    substitutes.forEach(SubstituteField::requireUnchanged);
  }

  /** Makes {@link Registry} use the kernel on the calling thread. Does nothing before the boot. */
  AutoCloseable use() {
    Kernel made = kernel;
    return made == null ? () -> {} : Registry.use(made);
  }

  void endAfterEachMethod() throws Exception {
    afterEachMethodsLeft.decrementAndGet();
    closeIfNoMethodIsLeft();
  }

  void closeIfNoMethodIsLeft() throws Exception {
    if (afterEachMethodsLeft.get() == 0) {
      close();
    }
  }

  void close() throws Exception {
    Kernel made = kernel;
    if (made != null) {
      AutoCloseable use = use();
      try (use) {
        made.close();
      }
    }
  }

  private void boot(Kernel made) throws Exception {
    AutoCloseable use = use();
    try (use) {
      BootReport ended = made.boot(settings.annotation().args());
      report = ended;
      NameCheck.requireArgumentsTaken(settings, ended);
    } catch (BootException e) {
      report = e.report();
      throw new AssertionError(e.getMessage() + System.lineSeparator() + e.report(), e);
    }
  }
}
