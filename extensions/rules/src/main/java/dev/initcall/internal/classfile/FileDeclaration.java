package dev.initcall.internal.classfile;

import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.Declaration;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What a class and its members have in common in a class file: flags, a name and attributes. */
abstract class FileDeclaration implements Declaration {
  static final int VARARGS = 0x80;
  static final int SYNTHETIC = 0x1000;

  int flags;

  /** The generic signature, or the empty string. */
  String generics = "";

  final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final List<AnnotationUse> annotations = new ArrayList<>();

  @Override
  public boolean is(Trait trait) {
    return switch (trait) {
      case PUBLIC -> Modifier.isPublic(flags);
      case PRIVATE -> Modifier.isPrivate(flags);
      case STATIC -> Modifier.isStatic(flags);
      case FINAL -> Modifier.isFinal(flags);
      case ABSTRACT -> Modifier.isAbstract(flags);
      case VARARGS -> (flags & VARARGS) != 0;
      case SEALED, LOCAL -> traits.contains(trait);
    };
  }

  @Override
  public List<AnnotationUse> annotations() {
    return annotations;
  }

  @Override
  public List<String> typeVariables() {
    return SignatureParser.variablesOf(generics);
  }

  final void readAttributes(ClassBytes in) throws IOException {
    for (int count = in.u2(); count > 0; count--) {
      String name = in.text();
      int end = in.endOfAttribute();
      switch (name) {
        case "RuntimeVisibleAnnotations", "RuntimeInvisibleAnnotations" ->
            annotations.addAll(in.list(in.u2(), in::annotation));
        case "Signature" -> generics = in.text();
        default -> readAttribute(name, in);
      }
      in.moveTo(end);
    }
  }

  /** Reads as much of another attribute as is of interest. */
  abstract void readAttribute(String name, ClassBytes in) throws IOException;
}
