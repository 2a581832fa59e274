package dev.initcall.internal.classfile;

import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.ClassFinder;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.TypeUse;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class, as its class file describes it. */
final class ClassFile extends FileDeclaration implements ClassDeclaration {
  private static final int ANNOTATION = 0x2000;
  private static final int ENUM = 0x4000;

  private final ClassFinder classes;
  private final String name;
  private final List<TypeUse> supertypes = new ArrayList<>();
  private final List<MemberDeclaration> members = new ArrayList<>();

  /** The class of which this one is a member, or the empty string. */
  private String outer = "";

  ClassFile(ClassBytes in, ClassFinder classes) throws IOException {
    this.classes = classes;
    flags = in.u2();
    name = in.className();
    supertypes.add(TypeUse.of(in.className()));
    supertypes.addAll(in.list(in.u2(), () -> TypeUse.of(in.className())));
    supertypes.removeIf(each -> each.is(""));
    for (Kind kind : List.of(Kind.FIELD, Kind.METHOD)) {
      for (FileMember member : in.list(in.u2(), () -> new FileMember(this, kind, in))) {
        if ((member.flags & SYNTHETIC) == 0 && !member.simpleName().equals("<clinit>")) {
          members.add(member);
        }
      }
    }
    readAttributes(in);
  }

  @Override
  void readAttribute(String attribute, ClassBytes in) throws IOException {
    if (attribute.equals("PermittedSubclasses")) {
      traits.add(Trait.SEALED);
    } else if (attribute.equals("EnclosingMethod")) {
      traits.add(Trait.LOCAL);
    } else if (attribute.equals("InnerClasses")) {
      for (int count = in.u2(); count > 0; count--) {
        String inner = in.className();
        String around = in.className();
        in.u2(); // The simple name follows from the two names.
        int flagsInSource = in.u2();
        if (inner.equals(name) && name.startsWith(around + "$")) {
          outer = around;
          flags = flagsInSource;
        }
      }
    }
  }

  @Override
  public Kind kind() {
    if (Modifier.isInterface(flags)) {
      return (flags & ANNOTATION) != 0 ? Kind.ANNOTATION : Kind.INTERFACE;
    }
    return (flags & ENUM) != 0 ? Kind.ENUM : Kind.CLASS;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String simpleName() {
    int start = outer.isEmpty() ? name.lastIndexOf('.') : outer.length();
    return name.substring((is(Trait.LOCAL) ? Math.max(start, name.lastIndexOf('$')) : start) + 1);
  }

  @Override
  public @Nullable ClassDeclaration enclosing() {
    return outer.isEmpty() ? null : classes.find(outer);
  }

  @Override
  public List<TypeUse> supertypes() {
    return SignatureParser.withGenerics(supertypes, "", generics);
  }

  @Override
  public List<MemberDeclaration> members() {
    return members;
  }

  @Override
  public List<AnnotationUse> packageAnnotations() {
    ClassDeclaration info =
        classes.find(name.substring(0, name.lastIndexOf('.') + 1) + "package-info");
    return info == null ? List.of() : info.annotations();
  }
}
