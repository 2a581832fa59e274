package dev.initcall.internal.classfile;

import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.Signature;
import dev.initcall.internal.model.TypeUse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A field, method or constructor, as a class file describes it. */
final class FileMember extends FileDeclaration implements MemberDeclaration {
  private final ClassFile owner;
  private final Kind kind;
  private final String name;
  private final String descriptor;
  private final Map<Integer, List<AnnotationUse>> parameterAnnotations = new HashMap<>();
  private List<TypeUse> thrown = List.of();
  private @Nullable Object defaultValue;

  FileMember(ClassFile owner, Kind fieldOrMethod, ClassBytes in) throws IOException {
    this.owner = owner;
    flags = in.u2();
    name = in.text();
    descriptor = in.text();
    kind = name.equals("<init>") ? Kind.CONSTRUCTOR : fieldOrMethod;
    readAttributes(in);
  }

  @Override
  void readAttribute(String attribute, ClassBytes in) throws IOException {
    if (attribute.equals("Exceptions")) {
      thrown = in.list(in.u2(), () -> TypeUse.of(in.className()));
    } else if (attribute.equals("AnnotationDefault")) {
      defaultValue = in.annotationValue();
    } else if (attribute.equals("RuntimeVisibleParameterAnnotations")
        || attribute.equals("RuntimeInvisibleParameterAnnotations")) {
      for (int i = 0, count = in.u1(); i < count; i++) {
        parameterAnnotations
            .computeIfAbsent(i, key -> new ArrayList<>())
            .addAll(in.list(in.u2(), in::annotation));
      }
    }
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public String simpleName() {
    return name;
  }

  @Override
  public ClassDeclaration enclosing() {
    return owner;
  }

  @Override
  public Signature signature() {
    List<TypeUse> erased = new ArrayList<>(SignatureParser.typesOf(descriptor));
    int result = erased.size() - 1;
    erased.addAll(thrown);
    List<TypeUse> all = SignatureParser.withGenerics(erased, owner.generics, generics);
    return new Signature(
        all.get(result), all.subList(0, result), all.subList(result + 1, all.size()));
  }

  @Override
  public List<AnnotationUse> parameterAnnotations(int index) {
    return parameterAnnotations.getOrDefault(index, List.of());
  }

  /**
   * Returns null for every field. Only generated source needs a field's constant, and none is
   * generated from this model.
   */
  @Override
  public @Nullable Object constant() {
    return defaultValue;
  }
}
