package dev.initcall.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.zip.CRC32;

/**
 * The version of one method of a symbol's interface: its name, a space, and a CRC of its erased
 * signature. The CRC leaves out the packages of the user's types, since relocation changes them.
 */
public final class MethodVersion {
  private MethodVersion() {}

  /** Takes types as {@link Class#getName} spells them. */
  public static String of(String name, boolean isStatic, String result, List<String> parameters) {
    StringBuilder signature = new StringBuilder(isStatic ? "static " : "");
    signature.append(withoutUserPackage(result)).append(' ').append(name);
    for (String parameter : parameters) {
      signature.append(' ').append(withoutUserPackage(parameter));
    }
    CRC32 crc = new CRC32();
    crc.update(signature.toString().getBytes(UTF_8));
    return name + " " + HexFormat.of().toHexDigits((int) crc.getValue());
  }

  public static String methodName(String version) {
    return version.substring(0, version.lastIndexOf(' '));
  }

  /** Returns whether a type belongs to the JDK, and so is neither relocated nor versioned. */
  public static boolean isPlatformType(String name) {
    return name.startsWith("java.") || name.startsWith("javax.") || name.startsWith("jdk.");
  }

  /**
   * Returns whether a public method of an interface has a version. The JDK adds default and static
   * methods in every release, which must not make two jars disagree.
   */
  public static boolean counts(String declaringInterface, boolean isAbstract) {
    return isAbstract || !isPlatformType(declaringInterface);
  }

  /** Returns the versions of every interface that a loaded type is or implements. */
  public static SortedSet<String> allOf(Class<?> type) {
    SortedSet<String> versions = new TreeSet<>();
    if (type.isInterface()) {
      for (Method method : type.getDeclaredMethods()) {
        int modifiers = method.getModifiers();
        if (Modifier.isPublic(modifiers)
            && !method.isSynthetic()
            && counts(type.getName(), Modifier.isAbstract(modifiers))) {
          versions.add(of(method));
        }
      }
    }
    for (Class<?> parent : type.getInterfaces()) {
      versions.addAll(allOf(parent));
    }
    Class<?> superclass = type.getSuperclass();
    if (superclass != null) {
      versions.addAll(allOf(superclass));
    }
    return versions;
  }

  private static String of(Method method) {
    List<String> parameters = new ArrayList<>();
    for (Class<?> parameter : method.getParameterTypes()) {
      parameters.add(parameter.getName());
    }
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    return of(method.getName(), isStatic, method.getReturnType().getName(), parameters);
  }

  private static String withoutUserPackage(String type) {
    int start = type.endsWith(";") ? type.indexOf('L') + 1 : 0;
    String element = type.substring(start);
    return isPlatformType(element)
        ? type
        : type.substring(0, start) + element.substring(element.lastIndexOf('.') + 1);
  }
}
