package dev.initcall.junit;

import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.Registry;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives each test a booted {@link Kernel} of its own, and closes it afterwards. A boot that fails
 * fails the test, with the report.
 *
 * <p>It stands on a test class, a test method, or an annotation of your own. Subclasses and
 * {@code @Nested} classes inherit it. A test uses only one {@code @InitCallTest}: that of its
 * method, else that of its class, else that of the nearest class around it. The others are ignored.
 *
 * <h2>Timing</h2>
 *
 * The kernel boots before the {@code @BeforeEach} methods. If a {@link Substitute} field is null
 * then, it boots after the method that sets it. It is closed after the {@code @AfterEach} methods,
 * and before other extensions stop what they started for the test. Each invocation of a
 * parameterized or repeated test has its own kernel; the dynamic tests of one factory share theirs.
 * The kernel takes its tables from the test's class loader, and reads no system property.
 *
 * <h2>Reaching the kernel</h2>
 *
 * Tests and their {@code @BeforeEach} and {@code @AfterEach} methods may take a {@link Kernel} and
 * a {@link BootReport}. From the boot on, {@link Registry} uses that kernel in these methods and in
 * the kernel's own initcalls and exit calls, also when tests run in parallel or {@code @Timeout}
 * moves them to another thread. A thread that the test starts itself needs {@link Registry#use}.
 *
 * @since 0.2.0
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(KernelExtension.class)
public @interface InitCallTest {
  /** {@return the only packages, classes or entries to take} By default, all are taken. */
  String[] include() default {};

  /** {@return packages, classes or entries to leave out, even if they are included} */
  String[] exclude() default {};

  /** {@return configuration symbols with their values, one each, such as {@code CONFIG_A=y}} */
  String[] set() default {};

  /** {@return boot parameters, one word each} */
  String[] args() default {};

  /**
   * {@return whether any initcall or boot parameter that fails fails the test} If not, the boot
   * {@linkplain Kernel.Builder#keepGoing keeps going}: only a critical initcall fails the test,
   * which can read the other failures in its {@link BootReport}.
   *
   * <p>A strict test also fails if no handler takes a word of {@link #args} that stands before any
   * {@code --}, or if a name in {@link #include} or {@link #exclude} matches no entry, and it warns
   * of a symbol in {@link #set} that no entry tests. To find such names it may call {@link
   * Kernel#check}, which is slow, once for all tests with equal annotations.
   */
  boolean strict() default true;
}
