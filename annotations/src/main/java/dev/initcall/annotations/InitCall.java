package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a static method or a class once, when the application starts. The annotated code is called
 * an <em>initcall</em>. The application runs all initcalls, {@linkplain #level level} by level, by
 * calling {@code Registry.runAll}. That run is the <em>boot</em>, and the {@code Kernel} is the
 * object that performs it and owns the instances.
 *
 * <p>A class is constructed, and then its {@code init} method is called, or {@code run()} if it has
 * no {@code init} and is a {@link Runnable}. It needs neither method if it has {@link
 * ExportSymbol}, has parameters in its constructor, or is {@link AutoCloseable}. A class has one
 * instance per kernel, however many annotations it carries. A Kotlin {@code object} is not
 * constructed: its one instance is used.
 *
 * <p>At shutdown, the kernel stops initcalls in the reverse of their order, and closes each {@link
 * AutoCloseable} class that it constructed. It does not close a class whose {@code init} failed, so
 * a failing {@code init} must clean up after itself.
 *
 * <p>Each parameter of the method and of the constructor has {@link Symbol} or is the {@code
 * Kernel}. The method returns {@code void} or {@code int}, unless {@link ExportSymbol} exports its
 * result. Zero is success, and {@link Errno#ENODEV} means that there was nothing to do, which is no
 * failure. Any other number is logged as an error, and the boot goes on. A call that throws, or
 * whose class cannot be loaded, stops the boot. With {@code Kernel.Builder.strict()} an error
 * number stops the boot too, and with {@code Kernel.Builder.keepGoing()} an exception is only
 * logged.
 *
 * <p>Within a level, calls run in link order, then by {@link #priority}, then by class name, then
 * in source order, except where {@link #after}, {@link #before} or {@link #needs} delays a call.
 * The link order is an optional list of packages and classes that the application gives in {@code
 * initcall.order}. The class path's order plays no part.
 *
 * <p>An annotation type that carries {@code @InitCall} is a <em>macro</em>: any class or method
 * that is annotated with it becomes an initcall. If that class or method also has its own
 * {@code @InitCall}, the macro's {@code @InitCall} is ignored.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface InitCall {
  /** {@return one of the {@link InitLevel} constants, or 8 to 99 for a level of your own} */
  int level() default InitLevel.DEVICE;

  /**
   * {@return whether to run after all calls of the level that do not set this} {@link
   * InitLevel#EARLY} and {@link InitLevel#ROOTFS} do not allow this.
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
   * {@return the qualified names of classes or initcalls that must run before this call} An
   * initcall method is named like {@code com.acme.Usb.start}. This call still runs if they fail or
   * are absent.
   */
  String[] after() default {};

  /**
   * {@return the qualified names of classes or entries that must run after this call} It is as if
   * they named this call in {@link #after}.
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
   * {@return classes that must have started before this call} Their initcalls of this level or an
   * earlier one must have succeeded. If one has not, or a class is absent, this call is skipped
   * with a warning.
   */
  Class<?>[] needs() default {};
}
