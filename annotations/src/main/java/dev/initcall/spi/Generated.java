package dev.initcall.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the classes that the processor writes. Coverage tools such as JaCoCo leave out a class with
 * an annotation of this name. They read class files, where {@code
 * javax.annotation.processing.Generated} is not kept.
 *
 * @since 0.3.0
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Generated {}
