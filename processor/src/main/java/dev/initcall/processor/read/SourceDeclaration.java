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
abstract class SourceDeclaration implements Declaration {
  final Element element;
  final CompilerModel model;
  private @Nullable List<AnnotationUse> annotations;

  SourceDeclaration(Element element, CompilerModel model) {
    this.element = element;
    this.model = model;
  }

  static Element elementOf(Declaration declaration) {
    return ((SourceDeclaration) declaration).element;
  }

  @Override
  public Kind kind() {
    return switch (element.getKind()) {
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
  public boolean is(Trait trait) {
    Set<Modifier> modifiers = element.getModifiers();
    return switch (trait) {
      case LOCAL -> false; // The processing API shows no local class; see SyntaxTrees.
      case VARARGS -> element instanceof ExecutableElement method && method.isVarArgs();
      case STATIC -> modifiers.contains(Modifier.STATIC) || element.getKind() == ElementKind.RECORD;
      default -> modifiers.contains(Modifier.valueOf(trait.name()));
    };
  }

  @Override
  public String simpleName() {
    return element.getSimpleName().toString();
  }

  @Override
  public List<AnnotationUse> annotations() {
    if (annotations == null) {
      annotations = model.annotationsOn(element);
    }
    return annotations;
  }

  @Override
  public List<String> typeVariables() {
    return element instanceof Parameterizable generic
        ? generic.getTypeParameters().stream().map(each -> each.getSimpleName().toString()).toList()
        : List.of();
  }

  /** A class that is being compiled, or that the compiler has read from a class file. */
  static final class OfClass extends SourceDeclaration implements ClassDeclaration {
    private final TypeElement type;
    private final String name;
    private @Nullable List<MemberDeclaration> members;

    OfClass(TypeElement type, String name, CompilerModel model) {
      super(type, model);
      this.type = type;
      this.name = name;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public @Nullable ClassDeclaration enclosing() {
      return type.getEnclosingElement() instanceof TypeElement outer ? model.classOf(outer) : null;
    }

    @Override
    public List<TypeUse> supertypes() {
      List<TypeMirror> all = new ArrayList<>(type.getInterfaces());
      if (type.getSuperclass().getKind() != TypeKind.NONE) {
        all.add(0, type.getSuperclass());
      }
      return model.uses(all);
    }

    @Override
    public List<MemberDeclaration> members() {
      if (members == null) {
        members = new ArrayList<>();
        for (Element each : model.inSourceOrder(type)) {
          if (each.getKind().isField()
              || each.getKind() == ElementKind.METHOD
              || each.getKind() == ElementKind.CONSTRUCTOR) {
            members.add(new OfMember(each, this));
          }
        }
      }
      return members;
    }

    @Override
    public List<AnnotationUse> packageAnnotations() {
      return model.annotationsOn(model.elements.getPackageOf(type));
    }
  }

  /** A field, method or constructor. */
  static final class OfMember extends SourceDeclaration implements MemberDeclaration {
    private final OfClass owner;

    OfMember(Element member, OfClass owner) {
      super(member, owner.model);
      this.owner = owner;
    }

    @Override
    public ClassDeclaration enclosing() {
      return owner;
    }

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
