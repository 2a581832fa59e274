package dev.initcall.processor.read;

import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.ClassFinder;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.TypeUse;
import dev.initcall.internal.model.Unresolved;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Converts the compiler's types and annotations to the rules' model, during one round. */
final class CompilerModel implements ClassFinder {
  final Elements elements;

  private final Types types;
  private final Map<String, Integer> positions;

  /** Every class that a converted type mentions. The compiler cannot look up a binary name. */
  private final Map<String, ClassDeclaration> byName = new HashMap<>();

  // The rules ask for members and annotations many times, so each is converted only once.
  private final Map<Element, List<AnnotationUse>> annotationsByElement = new HashMap<>();
  private final Map<String, List<MemberDeclaration>> membersByClass = new HashMap<>();

  /** Takes the positions that entries had in source, for the classes that are not recompiled. */
  CompilerModel(ProcessingEnvironment environment, Map<String, Integer> positions) {
    elements = environment.getElementUtils();
    types = environment.getTypeUtils();
    this.positions = positions;
  }

  @Override
  public @Nullable ClassDeclaration find(String name) {
    ClassDeclaration known = byName.get(name);
    TypeElement type = known == null ? elements.getTypeElement(name) : null;
    return type == null ? known : classOf(type);
  }

  ClassDeclaration classOf(TypeElement type) {
    String name = elements.getBinaryName(type).toString();
    return byName.computeIfAbsent(name, key -> new SourceDeclaration.OfClass(type, name, this));
  }

  /** Returns a class and all the classes inside it. */
  List<ClassDeclaration> withNested(TypeElement type) {
    List<ClassDeclaration> all = new ArrayList<>(List.of(classOf(type)));
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(each -> all.addAll(withNested(each)));
    return all;
  }

  /** Returns the members in source order, which ECJ loses when it reads a class file. */
  List<MemberDeclaration> membersOf(SourceDeclaration.OfClass type) {
    return membersByClass.computeIfAbsent(type.name(), key -> readMembers(type));
  }

  private List<MemberDeclaration> readMembers(SourceDeclaration.OfClass type) {
    List<MemberDeclaration> members = new ArrayList<>();
    for (Element each : type.element().getEnclosedElements()) {
      ElementKind kind = each.getKind();
      if (kind.isField() || kind == ElementKind.METHOD || kind == ElementKind.CONSTRUCTOR) {
        members.add(new SourceDeclaration.OfMember(each, type, this));
      }
    }
    if (!positions.isEmpty()) {
      String prefix = type.element().getQualifiedName() + ".";
      members.sort(
          Comparator.comparing(
              each -> positions.getOrDefault(prefix + each.simpleName(), Integer.MAX_VALUE)));
    }
    return members;
  }

  List<TypeUse> uses(List<? extends TypeMirror> mirrors) {
    return mirrors.stream().map(this::use).toList();
  }

  TypeUse use(TypeMirror type) {
    return switch (type.getKind()) {
      case ERROR -> TypeUse.of(Unresolved.MARK);
      case ARRAY -> use(((ArrayType) type).getComponentType()).plusDimensions(1);
      case DECLARED -> {
        DeclaredType declared = (DeclaredType) type;
        yield new TypeUse(
            classOf((TypeElement) declared.asElement()).name(),
            0,
            "",
            uses(declared.getTypeArguments()));
      }
      case TYPEVAR -> {
        String name = ((TypeVariable) type).asElement().getSimpleName().toString();
        yield new TypeUse(use(types.erasure(type)).element(), 0, name, List.of());
      }
      case WILDCARD -> {
        TypeMirror bound = ((WildcardType) type).getExtendsBound();
        yield bound == null ? TypeUse.OBJECT : use(bound);
      }
      default -> TypeUse.of(type.getKind().name().toLowerCase(Locale.ROOT));
    };
  }

  /**
   * Converts the annotations on an element, except those whose class does not exist yet. If another
   * processor generates such a class and it is a macro, the element is read again.
   */
  List<AnnotationUse> annotationsOn(Element element) {
    return annotationsByElement.computeIfAbsent(
        element,
        key -> key.getAnnotationMirrors().stream().flatMap(this::annotationIfKnown).toList());
  }

  private Stream<AnnotationUse> annotationIfKnown(AnnotationMirror mirror) {
    if (mirror.getAnnotationType().getKind() == TypeKind.DECLARED) {
      return Stream.of(annotation(mirror));
    }
    // The rules need only the names of Kotlin's annotations, so kotlin-stdlib may be absent.
    String name = mirror.getAnnotationType().toString();
    return name.startsWith("kotlin.")
        ? Stream.of(new AnnotationUse(name, Map.of()))
        : Stream.empty();
  }

  private AnnotationUse annotation(AnnotationMirror mirror) {
    Map<String, Object> values = new TreeMap<>();
    for (var each : mirror.getElementValues().entrySet()) {
      values.put(each.getKey().getSimpleName().toString(), value(each.getValue()));
    }
    return new AnnotationUse(use(mirror.getAnnotationType()).name(), values);
  }

  Object value(AnnotationValue given) {
    Object value = given.getValue();
    if (value instanceof List<?> array) {
      return array.stream().map(each -> value((AnnotationValue) each)).toList();
    } else if (value instanceof TypeMirror type) {
      return use(type).erased();
    } else if (value instanceof VariableElement constant) {
      return new AnnotationUse.EnumConstant(constant.getSimpleName().toString());
    }
    return value instanceof AnnotationMirror nested
        ? annotation(nested)
        : Objects.requireNonNullElse(value, Unresolved.MARK);
  }
}
