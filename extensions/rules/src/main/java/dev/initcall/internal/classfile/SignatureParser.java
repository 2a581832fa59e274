package dev.initcall.internal.classfile;

import dev.initcall.internal.model.TypeUse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parses descriptors and generic signatures (JVMS 4.3 and 4.7.9.1). */
final class SignatureParser {
  /** The first bound of each type variable in scope, which is what the variable erases to. */
  private final Map<String, TypeUse> bounds = new LinkedHashMap<>();

  private String text = "";
  private int at;

  private SignatureParser() {}

  static TypeUse typeOf(String descriptor) {
    return typesOf(descriptor).get(0);
  }

  /**
   * Returns the types in the order of the text: for a method, its parameters and then its result.
   */
  static List<TypeUse> typesOf(String descriptor) {
    return new SignatureParser().parse(descriptor);
  }

  static List<String> variablesOf(String signature) {
    SignatureParser parser = new SignatureParser();
    parser.parseOrIgnore(signature);
    return List.copyOf(parser.bounds.keySet());
  }

  /**
   * Adds the type variables and arguments of a signature to the erased types. A compiler may leave
   * exceptions and hidden parameters out of the signature, so the erased types stay the authority.
   */
  static List<TypeUse> withGenerics(List<TypeUse> erased, String ofClass, String signature) {
    SignatureParser parser = new SignatureParser();
    parser.parseOrIgnore(ofClass);
    List<TypeUse> generic = parser.parseOrIgnore(signature);
    List<TypeUse> types = new ArrayList<>(erased);
    for (int i = 0; i < Math.min(types.size(), generic.size()); i++) {
      if (generic.get(i).name().equals(erased.get(i).name())) {
        types.set(i, generic.get(i));
      }
    }
    return types;
  }

  /**
   * Returns no types for a malformed generic signature, which some obfuscators leave behind. The
   * JVM ignores such a signature too.
   */
  private List<TypeUse> parseOrIgnore(String signature) {
    try {
      return parse(signature);
    } catch (IndexOutOfBoundsException e) {
      return List.of();
    }
  }

  private List<TypeUse> parse(String signature) {
    text = signature;
    at = 0;
    if (take('<')) {
      while (!take('>')) {
        readVariable();
      }
    }
    List<TypeUse> types = new ArrayList<>();
    while (at < text.length()) {
      if (!take('(') && !take(')') && !take('^')) {
        types.add(type());
      }
    }
    return types;
  }

  private void readVariable() {
    String name = upTo(":");
    List<TypeUse> all = new ArrayList<>();
    while (take(':')) {
      if (text.charAt(at) != ':') {
        all.add(type());
      }
    }
    bounds.put(name, all.isEmpty() ? TypeUse.OBJECT : all.get(0));
  }

  private TypeUse type() {
    char letter = text.charAt(at++);
    return switch (letter) {
      case 'L' -> classType("");
      case 'T' -> variable();
      case '[' -> type().plusDimensions(1);
      case '+' -> type();
      case '*' -> TypeUse.OBJECT;
      case '-' -> {
        type(); // A lower bound leaves Object as the upper one.
        yield TypeUse.OBJECT;
      }
      default -> TypeUse.ofDescriptor(letter);
    };
  }

  private TypeUse classType(String outerPrefix) {
    String name = outerPrefix + upTo("<.;").replace('/', '.');
    List<TypeUse> arguments = new ArrayList<>();
    if (take('<')) {
      while (!take('>')) {
        arguments.add(type());
      }
    }
    return text.charAt(at++) == '.' ? classType(name + "$") : new TypeUse(name, 0, "", arguments);
  }

  private TypeUse variable() {
    String name = upTo(";");
    at++;
    TypeUse bound = bounds.getOrDefault(name, TypeUse.OBJECT);
    // A bound may be a variable that is declared later, and was unknown when the bound was read.
    return new TypeUse(bounds.getOrDefault(bound.variable(), bound).element(), 0, name, List.of());
  }

  private String upTo(String ends) {
    int start = at;
    while (ends.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return text.substring(start, at);
  }

  private boolean take(char letter) {
    boolean isNext = at < text.length() && text.charAt(at) == letter;
    if (isNext) {
      at++;
    }
    return isNext;
  }
}
