package dev.initcall.internal.message;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the JVM's reason for refusing a class into its cause and its fix. */
public final class LoadFailure {
  private static final Pattern CLASS_FILE_VERSION = Pattern.compile("class file version (\\d+)");

  /** Java 17 writes class files of version 61, and each release adds one. */
  private static final int VERSION_OFFSET = 44;

  private LoadFailure() {}

  /**
   * Returns why a class could not be loaded, linked or initialised, and what to do about it. The
   * sentence does not repeat the error's own text. Returns null for any other kind of error.
   */
  public static @Nullable String explain(Throwable error) {
    if (error instanceof SecurityException) {
      return refusedByLoader(String.valueOf(error.getMessage()));
    }
    if (!(error instanceof LinkageError || error instanceof ClassNotFoundException)) {
      return null;
    }
    String text = String.valueOf(error.getMessage());
    if (error instanceof UnsupportedClassVersionError) {
      return wrongVersion(text);
    } else if (error instanceof ExceptionInInitializerError
        || text.startsWith("Could not initialize class")) {
      return "a static initialiser threw; mend what its exception names";
    } else if (error instanceof NoClassDefFoundError || error instanceof ClassNotFoundException) {
      return notFound(error, text);
    } else if (error instanceof ClassFormatError) {
      return "a class file is damaged; build or copy it again";
    } else if (error instanceof VerifyError) {
      return "the JVM rejects the bytecode; build it against the libraries that it runs with, and check any tool that rewrites classes";
    } else if (error instanceof IllegalAccessError) {
      return text.contains("does not export") || text.contains("does not read")
          ? "a module boundary forbids the access; add the requires or exports that the error names"
          : "a class or member is not accessible; keep each package in one class loader, and build against the versions that run";
    } else if (error instanceof IncompatibleClassChangeError) {
      return "a class differs from the one that its user was compiled against; run with that version, or compile again";
    } else if (error instanceof UnsatisfiedLinkError) {
      return text.contains("already loaded in another classloader")
          ? "another class loader, such as that of a module's old version, holds the native library; load it in the host, or in a module that is never replaced"
          : "a native library is missing or does not fit; install it, or correct java.library.path";
    } else if (text.contains("loader constraint")) {
      return "two class loaders each have a copy of one class; keep only the parent's";
    }
    Throwable cause = error.getCause();
    return cause instanceof ClassNotFoundException ? explain(cause) : null;
  }

  private static String wrongVersion(String text) {
    if (text.startsWith("Preview features are not enabled")) {
      return "a class uses preview features; start java with --enable-preview";
    }
    Matcher version = CLASS_FILE_VERSION.matcher(text);
    int running = Runtime.version().feature();
    String needed =
        version.find()
            ? "Java " + (Integer.parseInt(version.group(1)) - VERSION_OFFSET)
            : "another Java";
    return "a class was compiled for %s, and this is Java %s; run it on that, or compile it with --release %2$s"
        .formatted(needed, running);
  }

  /** The JVM's own loader calls a class missing if it cannot read the bytes that it found. */
  private static boolean isUnreadable(String name) {
    try (InputStream in =
        ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in != null) {
        in.transferTo(OutputStream.nullOutputStream());
      }
      return false;
    } catch (IOException e) {
      return true;
    }
  }

  private static String notFound(Throwable error, String text) {
    if (text.contains("(wrong name:")) {
      return "a class file lies in a folder that does not match its package; move it, or correct the class path";
    }
    Throwable cause = error.getCause();
    Throwable root = cause instanceof ClassNotFoundException ? cause.getCause() : cause;
    String name = text.replace('/', '.');
    return root instanceof IOException || isUnreadable(name)
        ? "the jar that holds " + name + " is damaged or was replaced; copy it again, and restart"
        : "the class " + name + " is missing; add the jar or module that has it";
  }

  private static @Nullable String refusedByLoader(String text) {
    if (text.contains("sealing violation")) {
      return "a sealed package has classes in two jars; keep the package in one, or drop Sealed from the manifest";
    } else if (text.contains("signer information")) {
      return "a package has classes in jars with different signers; sign them alike, or keep the package in one";
    } else if (text.contains("digest") || text.contains("signature file")) {
      return "a signed jar was changed after signing; sign it again, or leave META-INF/*.SF out when merging jars";
    } else if (text.startsWith("Prohibited package name")) {
      return "only the JDK may have packages under java; rename the package";
    }
    return null;
  }
}
