package dev.initcall.internal.rules;

import dev.initcall.internal.message.Message;

/** The messages about misused annotations, and about builds that cannot write their tables. */
public enum CompileMessage implements Message {
  PRIVATE(
      "%s is private, so the generated table cannot reach it; remove 'private' (package-private is enough)"),
  NOT_STATIC("%s is not static; make it static, or annotate its class instead"),
  EXIT_NOT_STATIC(
      "%s is not static; make it static, or let the @InitCall class implement AutoCloseable"),
  NOT_FINAL("the field %s is not final; make it static final"),
  NOT_CONCRETE(
      "%s is abstract, an interface or an enum, so it cannot be constructed; annotate a concrete class or a static member, or put an @Inherited macro on an abstract class or an interface"),
  INNER_CLASS("%s is an inner class, which needs an enclosing instance; make it static"),
  LOCAL_CLASS(
      "no table can reach a local or anonymous class; move this to a top-level or static nested class"),
  WRONG_PLACE("%s has no effect here; move it to %s"),
  NO_CONSTRUCTOR(
      "%s has no usable constructor; add a non-private one without parameters, or one whose parameters are each a @Symbol or the Kernel"),
  NOTHING_TO_CALL(
      "%s has nothing to do; add a method init(), implement Runnable or AutoCloseable, or export it with @ExportSymbol"),
  AMBIGUOUS("%s has more than one %s that could be called; keep one"),
  CALLED_TWICE("%s would run twice, for its class and for itself; remove one @InitCall"),
  RETURN_TYPE("%s returns %s; make it return void or int"),
  PARAMETER(
      "nothing can be passed for parameter %d of %s; annotate it with @Symbol, make it the Kernel, or remove it"),
  LEVEL("there is no level %d; use a constant of InitLevel, or 8 to 99"),
  NO_SYNC_SLOT("EARLY and ROOTFS have no sync slot; remove sync = true"),
  SAME_NAME("two entries have the name %s; rename one of them"),
  AFTER_NAME("\"%s\" in %s is not a name; give the qualified name of a class or entry"),
  NEEDS_NOTHING(
      "%s has no initcall, so it can never have started; give it one, or remove it from needs"),
  LATER_LEVEL(
      "this call in level %s depends on %s, which runs in the later level %s; change one of the levels, or drop the dependency"),
  EARLIER_LEVEL(
      "this call in level %s cannot run before %s, which runs in the earlier level %s; change one of the levels, or drop it from before"),
  CYCLE("dependency cycle: %s; drop one of these from after, before or needs"),
  MACRO_CONFLICT(
      "the macros on %s carry different @InitCall annotations; keep one, or add a direct @InitCall"),
  REPEATED(
      "%s gets different %s annotations, but can have only one; remove one, or the macro that carries it"),
  ALIAS("the @AliasFor on %s() does not fit: %s"),
  MEMBER_IGNORED(
      "the member %1$s() of the macro %2$s has no effect on @%3$s's %1$s; add @AliasFor(annotation = %3$s.class) to it, or rename it"),
  NOT_INHERITED(
      "@%s on %s does not apply to its subclass %s, since only an @Inherited macro that makes entries is inherited, only from an abstract class or an interface, and not by an enum; annotate the subclass too, or its members"),
  LOCAL_SUBCLASS(
      "@%s on %s does not register this subclass, since no table can reach a local or anonymous class; if it should be an entry, make it a top-level or static nested class"),
  MACRO_RETENTION(
      "the macro %s has SOURCE retention, so partial rebuilds would lose its entries; remove its @Retention, or make it CLASS"),
  SECTION_NAME(
      "the section name \"%s\" is empty or built in; choose another, or use @InitCall, @ExitCall, @BootParam or @ExportSymbol"),
  SECTION_UNNAMED(
      "the section of %s has no name; give it one, or a type other than Class to be named after"),
  SECTION_TWICE("%s is put into the section \"%s\" with two %s; keep one"),
  NOT_SERVICE("a ServiceLoader could not use %s; %s, or remove service = true"),
  SERVICE_NOT_PROVIDED(
      "a ServiceLoader finds no provider in a named module that does not declare it; add \"provides %s with %s;\" to module-info.java"),
  SERVICE_CONTESTED(
      "another processor, such as AutoService, also writes META-INF/services/%s, and only one can; use service = true on all providers of that type, or on none"),
  SERVICE_FILE_MIXED(
      "your own META-INF/services/%s does not list %s; a build that copies that file again without compiling, as Maven's does, would hide them from ServiceLoader; add them to your file"),
  OLD_RELEASE(
      "these entries are compiled for Java %s, but initcall needs Java 17 or later to run them; set --release, or Kotlin's jvmTarget, to 17 or later"),
  INDEX("-Ainitcall.index: %s %s"),
  INDEX_DROPPED(
      "the earlier build indexed %1$s and this partial one does not, so that class list is emptied; add -Ainitcall.index=%1$s, and recompile all classes"),
  WRONG_TYPE("%s is no %s; make it one, or change type"),
  NOT_FUNCTIONAL(
      "a method needs a functional interface to be its type; set type to one that %s fits"),
  METHOD_MISFIT(
      "%s does not fit %s; give it the parameters, result and exceptions of that method, and put @Symbol on any other parameter"),
  HIDDEN_TYPE(
      "the generated table cannot name %s; make that public, or package-private in this package"),
  PARAM_NAME(
      "\"%s\" can never be a boot parameter; use a name without spaces, quotes, '=' or a leading '-'"),
  PARAM_TYPE("%s cannot take a boot parameter; give it one String, boolean, int or long parameter"),
  SYMBOL_NAME(
      "a symbol's name is empty; give it one, or leave it out to name the symbol by its type"),
  SYMBOL_RESULT(
      "%s exports its result, but void is none and an int is an error code; return an object, such as an Integer"),
  CONFIG_SYMBOL(
      "\"%s\" is not a condition; write CONFIG_NAME or CONFIG_NAME=value, with or without a leading '!', and the name in ASCII letters, digits and '_'"),
  CLASS_NAME(
      "\"%s\" is not a condition; write the qualified name of one class, with or without a leading '!'"),
  CONFIG_VALUE(
      "a condition needs y, m or n, but the file of -Ainitcall.config gives %1$s another value; change the value, or compare it, as in %1$s=value"),
  CONFIG_FILE("-Ainitcall.config: %s"),
  TOO_LARGE(
      "%s has more than %d keys, dependencies and interface methods; split it into several entries"),
  UNRESOLVED(
      "%s mentions a type or constant that does not exist; correct that, or add it to the class path"),
  OUTPUT_NOT_ON_CLASS_PATH(
      "%s is in the output folder from an earlier build, but the compiler cannot load it, so its entries would be lost; put the output folder on the class path, or rebuild from clean"),
  COMPACT_SOURCE(
      "no table can name the implicit class of a compact source file; put a class declaration around the code, or move %s to another file"),
  NO_OUTPUT_FOLDER(
      "the compiler has no output folder, so the tables would not be found; add -d FOLDER"),
  CANNOT_WRITE(
      "cannot update the tables (%s); make the output folder writable, and rebuild from clean");

  private final String template;

  CompileMessage(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
