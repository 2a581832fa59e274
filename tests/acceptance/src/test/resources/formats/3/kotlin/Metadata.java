package kotlin;

/** Stands for the annotation that Kotlin's compiler puts on each class. */
public @interface Metadata {}
