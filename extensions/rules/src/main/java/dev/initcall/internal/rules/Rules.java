package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;
import static dev.initcall.internal.rules.OwnAnnotations.MATCH;
import static dev.initcall.internal.rules.OwnAnnotations.SECTION;

import dev.initcall.internal.config.ConfigValue;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.ClassFinder;
import dev.initcall.internal.model.Declaration;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.Declaration.Trait;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.Unresolved;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds the entries of a class, and hands each to the rules of its annotations. */
public final class Rules {
  private static final List<Kind> MEMBER_ORDER = List.of(Kind.FIELD, Kind.METHOD, Kind.CONSTRUCTOR);

  final TypeSystem types;
  final Macros macros;

  /** The configuration given at build time, with values as the file spells them. */
  final Map<String, ConfigValue> config;

  private final List<String> indexed;

  /** Takes the build's configuration, and the annotations that {@code -Ainitcall.index} names. */
  public Rules(ClassFinder classes, Map<String, ConfigValue> config, Collection<String> indexed) {
    types = new TypeSystem(classes);
    this.config = config;
    macros = new Macros(types);
    this.indexed = indexed.stream().map(name -> name.replace('$', '.')).toList();
  }

  /** Reads a class with its fields and methods, but not the classes nested in it. */
  public Reading read(ClassDeclaration type) {
    Reading reading = new Reading();
    Set<String> names = new HashSet<>();
    readDeclaration(type, 0, names, reading);
    int position = 1;
    for (Kind kind : MEMBER_ORDER) {
      for (MemberDeclaration member : type.members()) {
        if (member.kind() == kind
            && !member.annotations().isEmpty()
            && !hasStaticTwin(member)
            && readDeclaration(member, position, names, reading)) {
          position++;
        }
      }
    }
    return reading;
  }

  /**
   * Gives the row that declares the class list of an indexed annotation, even if nothing is in it.
   */
  public Reading readIndexed(ClassDeclaration annotation) {
    Reading reading = new Reading();
    MacroRules.readIndexed(new Subject(this, annotation, 0, reading));
    return reading;
  }

  public SourceType sourceTypeOf(ClassDeclaration type) {
    return types.sourceType(type);
  }

  /**
   * Returns whether a class may make entries of other classes: it is a macro, or it passes one on
   * to its subtypes.
   */
  public boolean registersOthers(ClassDeclaration type) {
    try {
      return type.kind() == Kind.ANNOTATION
          ? macros.isMacro(type.name())
          : !type.is(Trait.FINAL) && new InheritedMacros(type, this).hasEntryMacroInHierarchy();
    } catch (Unresolved e) {
      return true;
    }
  }

  /** Returns whether a class or member is an initcall. */
  public boolean isInitcall(Declaration declaration) {
    return annotationsOn(declaration).has(INIT_CALL);
  }

  /**
   * Returns the macros and the indexed annotations of an entry, which it can be asked for at run
   * time.
   */
  public List<AnnotationUse> metadataOf(Declaration entry) {
    List<AnnotationUse> metadata = new ArrayList<>(annotationsOn(entry).macros());
    indexedOn(entry).values().stream()
        .filter(each -> !metadata.contains(each))
        .forEach(metadata::add);
    return metadata;
  }

  EffectiveAnnotations annotationsOn(Declaration declaration) {
    return new EffectiveAnnotations(new InheritedMacros(declaration, this).annotations, macros);
  }

  /** Returns the indexed annotations that stand on a class, sorted by their names. */
  Map<String, AnnotationUse> indexedOn(Declaration declaration) {
    Map<String, AnnotationUse> byName = new TreeMap<>();
    for (AnnotationUse each : macros.withRepeated(declaration.annotations())) {
      if (declaration instanceof ClassDeclaration
          && indexed.contains(each.type().replace('$', '.'))) {
        byName.putIfAbsent(each.type(), each);
      }
    }
    return byName;
  }

  /** Adds the rows, errors and warnings of a declaration, and returns whether it is an entry. */
  private boolean readDeclaration(
      Declaration declaration, int position, Set<String> names, Reading reading) {
    try {
      Subject subject = new Subject(this, declaration, position, reading);
      MacroRules.checkUse(subject);
      if (declaration.kind() == Kind.ANNOTATION) {
        MacroRules.read(subject);
        return false;
      }
      boolean isIndexed = !indexedOn(declaration).isEmpty();
      if (subject.annotations.has(MATCH) && !subject.annotations.has(SECTION) && !isIndexed) {
        subject.reportError(CompileMessage.WRONG_PLACE, "@Match", "an entry that has a @Section");
      } else if (subject.annotations.makesEntry() || isIndexed) {
        readEntry(subject, names);
        return true;
      }
    } catch (Unresolved e) {
      String name = declaration.simpleName();
      CompileMessage message = CompileMessage.UNRESOLVED;
      reading.errors().add(new Reading.Misuse(declaration, name, message, message.format(name)));
      reading.uncertain().add(name);
    }
    return false;
  }

  private void readEntry(Subject subject, Set<String> names) {
    boolean isNameTaken =
        subject.isClass() ? isNamedLikeMember(subject.owner) : !names.add(subject.name());
    if (isNameTaken) {
      subject.reportError(CompileMessage.SAME_NAME, subject.name());
    }
    if (ShapeRules.check(subject)) {
      InitcallRules.read(subject);
      HandlerRules.read(subject);
      SectionRules.read(subject);
      SymbolRules.readExport(subject);
    }
  }

  /** Returns whether the class around a nested class has an entry with the same simple name. */
  private boolean isNamedLikeMember(ClassDeclaration nested) {
    ClassDeclaration outer = nested.enclosing();
    return outer != null
        && outer.members().stream()
            .anyMatch(
                each ->
                    each.simpleName().equals(nested.simpleName())
                        && annotationsOn(each).makesEntry());
  }

  /**
   * Returns whether this is the instance copy of a static method. Kotlin and Scala compile a
   * function of an object twice, as an instance method and as a static one, and annotate both. Only
   * the static one is an entry. Scala's object {@code A} keeps them in the classes {@code A$} and
   * {@code A}.
   */
  private boolean hasStaticTwin(MemberDeclaration member) {
    String owner = member.enclosing().name();
    ClassDeclaration forScala =
        owner.endsWith("$") ? types.find(owner.substring(0, owner.length() - 1)) : null;
    return !member.is(Trait.STATIC)
        && (member.annotation("kotlin.jvm.JvmStatic") != null
            || (forScala != null
                && forScala.members().stream()
                    .filter(each -> each.is(Trait.STATIC))
                    .anyMatch(each -> each.simpleName().equals(member.simpleName()))));
  }
}
