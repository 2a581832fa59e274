package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a static method or a class once, during the boot, in its level.
 *
 * <p>A class is constructed, and then its {@code init} method is called, or {@code run()} if it has
 * no {@code init} and is a {@link Runnable}. It needs neither if it is exported, has parameters in
 * its constructor, or is {@link AutoCloseable}. A class has one instance per kernel, however many
 * annotations it carries. A Kotlin {@code object} is not constructed: its one instance is used.
 *
 * <p>At shutdown, the kernel closes each {@link AutoCloseable} class that it constructed, and stops
 * initcalls in the reverse of their order. It does not close an initcall whose {@code init} failed,
 * which must clean up after itself.
 *
 * <p>The method returns {@code void} or {@code int}. Zero is success, and {@link Errno#ENODEV}
 * declines quietly. Any other code is logged, and the boot goes on. A call that throws, or whose
 * class cannot be loaded, stops the boot. The kernel's settings {@code strict} and {@code
 * keepGoing} change these defaults. Each parameter of the method and of the constructor is a {@link
 * Symbol} or the {@code Kernel}.
 *
 * <p>Within a level, calls run in link order, then by {@link #priority}, then by class name, then
 * in source order, except where {@link #after}, {@link #before} or {@link #needs} holds one back.
 * The link order is an optional list of packages and classes that the application gives. The class
 * path's order plays no part.
 *
 * <p>An annotation type that carries {@code @InitCall} is a macro: whatever it stands on becomes an
 * initcall. If a class or method has both, its own {@code @InitCall} counts.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface InitCall {
  /** {@return one of the {@link InitLevel} constants, or 8 to 99 for a level of your own} */
  int level() default InitLevel.DEVICE;

  /**
   * {@return whether to run after all other calls of its level} {@link InitLevel#EARLY} and {@link
   * InitLevel#ROOTFS} do not allow this.
   */
  boolean sync() default false;

  /**
   * {@return whether any outcome but success stops the boot} A call that {@link IfConfig} switches
   * off does not stop it.
   */
  boolean critical() default false;

  /**
   * {@return whether to run on a worker thread, beside the rest of the level} Dependencies still
   * hold, and the level ends before the next one starts.
   */
  boolean parallel() default false;

  /**
   * {@return the qualified names of classes or entries that run first} This only orders: they may
   * fail or be absent.
   */
  String[] after() default {};

  /**
   * {@return the qualified names of classes or entries that run afterwards} It is as if they named
   * this call in {@link #after}.
   *
   * @since 0.2.0
   */
  String[] before() default {};

  /**
   * {@return the call's rank within its level, lower first}
   *
   * @since 0.2.0
   */
  int priority() default 0;

  /**
   * {@return classes whose initcalls, up to this one's level, must have succeeded} If they have
   * not, or the class is absent, this call is skipped with a warning.
   */
  Class<?>[] needs() default {};
}
