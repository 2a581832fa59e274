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
 * its constructor, or is {@link AutoCloseable}. If it is {@link AutoCloseable} and started well, it
 * is closed at shutdown. A class has one instance per kernel, however many annotations it carries.
 *
 * <p>The method returns {@code void} or {@code int}. Zero is success, {@link Errno#ENODEV} declines
 * quietly, and any other code, or anything thrown, is a failure that is logged while the boot goes
 * on. Its parameters, and the constructor's, are each a {@link Symbol} or the {@code Kernel}.
 *
 * <p>Within a level, calls run in link order, then by {@link #priority}, then by class name, then
 * in source order, except where {@link #after}, {@link #before} or {@link #needs} holds one back.
 * On an annotation type, this makes a macro; a direct {@code @InitCall} beats a macro's.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface InitCall {
  /** {@return one of the {@link InitLevel} constants, or 8 to 99 for a level of your own} */
  int level() default InitLevel.DEVICE;

  /**
   * {@return whether to run after the plain calls of the level} {@link InitLevel#EARLY} and {@link
   * InitLevel#ROOTFS} have no such slot.
   */
  boolean sync() default false;

  /**
   * {@return whether any outcome but success stops the boot} Being switched off by {@link IfConfig}
   * does not.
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
