package dev.initcall.internal.classfile;

import java.io.IOException;
import java.util.List;

/** Finds the constants by which a class file refers to classes, fields and methods. */
public final class References {
  private References() {}

  /** Returns their indexes in the constant pool. */
  public static List<Integer> in(byte[] classFile) throws IOException {
    return new ClassBytes(classFile).references();
  }
}
