package dev.initcall;

import dev.initcall.internal.link.Entry;
import dev.initcall.internal.metadata.Annotations;
import dev.initcall.internal.run.EntryValue;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Optional;

/**
 * One entry of a {@link SectionTable}. Only {@link #get}, {@link #create} and {@link
 * #declaringClass} load its class.
 *
 * @param <T> the type of its value
 */
public final class SectionEntry<T> {
  final EntryValue value;
  private final Class<T> type;

  SectionEntry(EntryValue value, Class<T> type) {
    this.value = value;
    this.type = type;
  }

  /** {@return its class's canonical name, plus {@code .member} for a field or method} */
  public String name() {
    return entry().name();
  }

  /** {@return the name of the section that it is in} */
  public String section() {
    return entry().row().section();
  }

  /** {@return the keys of its {@code @Match}, as written} */
  public List<String> keys() {
    return List.copyOf(entry().row().keys());
  }

  /**
   * {@return its value, which is the same object every time within one kernel, or within one table
   * that {@link SectionTable#load} gave}
   *
   * @throws LinkException naming the entry, if its class cannot be loaded, initialised or
   *     constructed, its field is null, an import or its own initcall has not ended {@code OK}, the
   *     kernel has closed it or could no longer close it, or its module was unloaded before the
   *     value was made. A constructor that threw is tried again by the next call.
   */
  public T get() {
    return value.get(type);
  }

  /**
   * Constructs a new instance of a class entry, with the same imports as {@link #get}. The caller
   * owns it: the kernel neither keeps, starts nor closes it.
   *
   * @return a different object every time
   * @throws LinkException as {@link #get} does
   * @throws IllegalStateException if the entry is a field, a method, a Kotlin object, or in a class
   *     list
   * @since 0.2.0
   */
  public T create() {
    return value.create(type);
  }

  /**
   * Reads one of the entry's macros, or the annotation that indexed it, without loading the entry's
   * class. A member whose value is a class loads that class when it is read.
   *
   * @param <A> the annotation's type
   * @param annotation the annotation's class
   * @return it, with every member and their defaults; empty if the entry does not carry it
   * @since 0.2.0
   */
  public <A extends Annotation> Optional<A> annotation(Class<A> annotation) {
    return Annotations.of(entry().table(), entry().row(), annotation);
  }

  /**
   * {@return the priority of its {@code @Section}} Lower comes first, and the default is 0.
   *
   * @since 0.2.0
   */
  public int priority() {
    return entry().row().priority();
  }

  /**
   * {@return the entry's class, or the one that declares its field or method} It is loaded, but not
   * initialised.
   *
   * @throws LinkException if it cannot be loaded
   * @since 0.2.0
   */
  public Class<?> declaringClass() {
    return value.declaringClass();
  }

  /**
   * {@return the name of the loaded module that it comes from; empty for an entry of the host}
   *
   * @since 0.2.0
   */
  public Optional<String> module() {
    return Optional.ofNullable(entry().module());
  }

  /** The entry's {@link #name}. */
  @Override
  public String toString() {
    return name();
  }

  Entry entry() {
    return value.entry();
  }
}
