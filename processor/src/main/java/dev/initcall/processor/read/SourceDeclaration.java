package dev.initcall.processor.read;

import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.Signature;
import dev.initcall.internal.model.TypeUse;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A compiler's element, as the rules see it. Its parts are converted when they are asked for. */
interface SourceDeclaration extends Declaration {
  Element element();

  CompilerModel model();

  static Element elementOf(Declaration declaration) {
    return ((SourceDeclaration) declaration).element();
  }

  @Override
  default Kind kind() {
    return switch (element().getKind()) {
      case INTERFACE -> Kind.INTERFACE;
      case ENUM -> Kind.ENUM;
      case ANNOTATION_TYPE -> Kind.ANNOTATION;
      case FIELD, ENUM_CONSTANT -> Kind.FIELD;
      case METHOD -> Kind.METHOD;
      case CONSTRUCTOR -> Kind.CONSTRUCTOR;
      default -> Kind.CLASS;
    };
  }

  @Override
  default boolean is(Trait trait) {
    Set<Modifier> modifiers = element().getModifiers();
    return switch (trait) {
      case LOCAL -> false; // The processing API shows no local class; see SyntaxTrees.
      case VARARGS -> element() instanceof ExecutableElement method && method.isVarArgs();
      case STATIC ->
          modifiers.contains(Modifier.STATIC) || element().getKind() == ElementKind.RECORD;
      default -> modifiers.contains(Modifier.valueOf(trait.name()));
    };
  }

  @Override
  default String simpleName() {
    return element().getSimpleName().toString();
  }

  @Override
  default List<AnnotationUse> annotations() {
    return model().annotationsOn(element());
  }

  @Override
  default List<String> typeVariables() {
    return element() instanceof Parameterizable generic
        ? generic.getTypeParameters().stream().map(each -> each.getSimpleName().toString()).toList()
        : List.of();
  }

  /** A class that is being compiled, or that the compiler has read from a class file. */
  record OfClass(TypeElement element, String name, CompilerModel model)
      implements SourceDeclaration, ClassDeclaration {
    @Override
    public @Nullable ClassDeclaration enclosing() {
      return element.getEnclosingElement() instanceof TypeElement outer
          ? model.classOf(outer)
          : null;
    }

    @Override
    public List<TypeUse> supertypes() {
      List<TypeMirror> all = new ArrayList<>(element.getInterfaces());
      if (element.getSuperclass().getKind() != TypeKind.NONE) {
        all.add(0, element.getSuperclass());
      }
      return model.uses(all);
    }

    @Override
    public List<MemberDeclaration> members() {
      return model.membersOf(this);
    }

    @Override
    public List<AnnotationUse> packageAnnotations() {
      return model.annotationsOn(model.elements.getPackageOf(element));
    }
  }

  /** A field, method or constructor. */
  record OfMember(Element element, ClassDeclaration enclosing, CompilerModel model)
      implements SourceDeclaration, MemberDeclaration {
    @Override
    public Signature signature() {
      if (!(element instanceof ExecutableElement method)) {
        return new Signature(model.use(element.asType()), List.of(), List.of());
      }
      return new Signature(
          model.use(method.getReturnType()),
          model.uses(method.getParameters().stream().map(Element::asType).toList()),
          model.uses(method.getThrownTypes()));
    }

    @Override
    public List<AnnotationUse> parameterAnnotations(int index) {
      return model.annotationsOn(((ExecutableElement) element).getParameters().get(index));
    }

    @Override
    public @Nullable Object constant() {
      if (element instanceof ExecutableElement member) {
        return member.getDefaultValue() == null ? null : model.value(member.getDefaultValue());
      }
      return ((VariableElement) element).getConstantValue();
    }
  }
}
