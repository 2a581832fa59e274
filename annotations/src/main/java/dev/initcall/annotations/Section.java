package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Adds a class, a static final field or a static method to a <em>section</em>, which is an ordered
 * list that collects such entries from any number of jars. Code reads the list as a {@code
 * SectionTable}.
 *
 * <p>A class is constructed on first use. If it has no usable constructor without parameters, it
 * needs one whose parameters are each a {@link Symbol} or the {@code Kernel}. A method becomes an
 * instance of the functional interface {@link #type}: the kernel fills the method's {@code Symbol}
 * parameters, and a {@code Kernel} parameter unless the interface passes one. The remaining
 * parameters must fit the interface's method.
 *
 * <p>The kernel closes at shutdown each {@link AutoCloseable} class that it constructed. It does
 * not close the value of a field, or a Kotlin {@code object} that is no initcall.
 *
 * <p>An annotation type that carries {@code @Section} is a <em>macro</em>: whatever is annotated
 * with it becomes an entry. The macro declares the section even if nothing is in it, and takes
 * arguments with {@link AliasFor}. A macro that is {@link java.lang.annotation.Inherited} may stand
 * on an abstract class or an interface. It then registers every concrete, named class that extends
 * or implements that type, except enums.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
@Repeatable(Section.List.class)
public @interface Section {
  /**
   * {@return the section's name: any text but the empty one and the names of built-in sections} If
   * it is left out, the section is named after {@link #type}.
   */
  String value() default "";

  /**
   * {@return the type that every entry must fit} Type arguments are not compared. It may be left
   * out on fields and classes of a named section. With {@code Class.class} and a name, the section
   * is a class list: any class, interface, enum or record may be an entry, whose value is its
   * {@code Class}, not initialised.
   */
  Class<?> type() default void.class;

  /**
   * {@return the entry's rank in the section, lower first} Entries are sorted by {@linkplain
   * InitCall link order}, then by priority, then by class name.
   *
   * @since 0.2.0
   */
  int priority() default 0;

  /**
   * {@return whether to list the class in {@code META-INF/services} too, as a provider of {@link
   * #type}} The class must be public and have a public constructor without parameters, and a named
   * module needs its own {@code provides} line. A {@link java.util.ServiceLoader} ignores {@link
   * IfConfig} and {@link IfClass}.
   *
   * @since 0.2.0
   */
  boolean service() default false;

  /** What the compiler wraps around a repeated {@link Section}. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
  @interface List {
    /** {@return the repeated annotations} */
    Section[] value();
  }
}
