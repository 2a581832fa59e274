package dev.initcall.processor.read;

import dev.initcall.processor.model.Code;
import dev.initcall.processor.model.Row;
import dev.initcall.processor.model.Table;
import dev.initcall.processor.model.TypeRef;
import dev.initcall.rules.TableFormat;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** Assembles one row, and notes from where its code can reach all that it names. */
final class RowBuilder {
  final Subject subject;
  private final String section;
  private final TypeRules rules;
  private final TypeRef owner;
  private final List<String> attributes;
  private final List<Code> code = new ArrayList<>();
  private final List<TypeRef> types = new ArrayList<>();
  private boolean confined;

  RowBuilder(Subject subject, String section) {
    this.subject = subject;
    this.section = section;
    rules = subject.round.typeRules;
    owner = rules.ref(subject.owner.asType());
    attributes = ConditionReader.cells(subject);
    confined = owner.packageName().isEmpty() || !isPublicThroughout(subject.element);
  }

  RowBuilder add(String cell) {
    attributes.add(cell);
    return this;
  }

  RowBuilder addIf(boolean condition, String cell) {
    return condition ? add(cell) : this;
  }

  /** Adds a keyword and a type's name, which the runtime can trade for its class. */
  RowBuilder addType(String keyword, TypeMirror type) {
    TypeRef named = name(rules.boxed(type));
    types.add(named);
    return add(keyword).add(named.runtimeName());
  }

  void addCode(Code step) {
    code.add(step);
  }

  /** A type that the table's source will spell out. */
  TypeRef name(TypeMirror type) {
    TypeMirror element = rules.erased(type);
    TypeRef ref = rules.ref(element);
    while (element instanceof ArrayType array) {
      element = array.getComponentType();
    }
    if (element instanceof DeclaredType declared && !isPublicThroughout(declared.asElement())) {
      confined = true;
      if (!ref.packageName().equals(owner.packageName()) || isHidden(declared.asElement())) {
        subject.error(Message.HIDDEN_TYPE, ref);
      }
    }
    return ref;
  }

  List<TypeRef> names(List<? extends TypeMirror> all) {
    List<TypeRef> refs = new ArrayList<>();
    for (TypeMirror type : all) {
      refs.add(name(type));
    }
    return refs;
  }

  /**
   * Notes that the table calls a constructor or method, and gives its type in the entry's class.
   */
  ExecutableType reach(ExecutableElement member) {
    if (!member.getModifiers().contains(Modifier.PUBLIC)) {
      confined = true;
      String home = subject.round.elements.getPackageOf(member).getQualifiedName().toString();
      if (!home.equals(owner.packageName())) {
        subject.error(Message.HIDDEN_TYPE, "the inherited " + member.getSimpleName() + "()");
      }
    }
    return rules.asMemberOf(subject.owner, member);
  }

  Code.Call call(ExecutableElement method, int firstArgument) {
    ExecutableType type = reach(method);
    Code.Dispatch dispatch = Code.Dispatch.INSTANCE;
    if (method.getModifiers().contains(Modifier.STATIC)) {
      boolean inInterface = subject.owner.getKind().isInterface();
      dispatch = inInterface ? Code.Dispatch.STATIC_IN_INTERFACE : Code.Dispatch.STATIC;
    }
    Code.Signature signature =
        new Code.Signature(
            method.getSimpleName().toString(),
            names(type.getParameterTypes()),
            rules.ref(type.getReturnType()));
    return new Code.Call(signature, dispatch, firstArgument);
  }

  Row build() {
    if (attributes.size() > Table.MOST_CELLS) {
      subject.error(Message.TOO_LARGE, subject.label(), Table.MOST_CELLS);
    }
    // Without a reference from the table, a shrinker can drop the entry.
    boolean omitted = attributes.contains(TableFormat.OMITTED);
    return new Row(
        section,
        owner,
        subject.kindCell(),
        subject.position,
        List.copyOf(attributes),
        omitted ? List.of() : List.copyOf(code),
        omitted ? List.of() : List.copyOf(types),
        confined);
  }

  private static boolean isPublicThroughout(Element element) {
    Element outer = element.getEnclosingElement();
    return element.getModifiers().contains(Modifier.PUBLIC)
        && (!(outer instanceof TypeElement) || isPublicThroughout(outer));
  }

  /** A private entry has been reported as that already. */
  private boolean isHidden(Element type) {
    Element outer = type.getEnclosingElement();
    return !type.equals(subject.owner)
        && (type.getModifiers().contains(Modifier.PRIVATE)
            || (outer instanceof TypeElement && isHidden(outer)));
  }
}
