package dev.initcall.internal.classfile;

import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.ClassFinder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The class files that a loader can see, the JDK's among them. */
public final class ClassFileFinder implements ClassFinder {
  private final ClassLoader loader;
  private final Map<String, Optional<ClassDeclaration>> byName = new HashMap<>();

  public ClassFileFinder(ClassLoader loader) {
    this.loader = loader;
  }

  /** Reads one class file, whose references to other classes go through the loader. */
  public ClassDeclaration parse(byte[] bytes) throws IOException {
    try {
      return new ClassFile(new ClassBytes(bytes), this);
    } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
      throw new IOException("it is cut short or damaged", e);
    }
  }

  /** A class whose file is damaged counts as absent, as it does for the JVM. */
  @Override
  public @Nullable ClassDeclaration find(String name) {
    return byName.computeIfAbsent(name, this::read).orElse(null);
  }

  private Optional<ClassDeclaration> read(String name) {
    try (InputStream in = loader.getResourceAsStream(name.replace('.', '/') + ".class")) {
      return in == null ? Optional.empty() : Optional.of(parse(in.readAllBytes()));
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
