package dev.initcall.internal.classfile;

import dev.initcall.internal.model.AnnotationUse;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the numbers, constants and annotations of a class file in turn (JVMS, chapter 4). */
final class ClassBytes {
  private static final int MAGIC = 0xCAFEBABE;

  private final ByteBuffer buffer;

  /** Where the contents of each constant start. A constant is decoded only if it is asked for. */
  private final int[] constants;

  private final @Nullable String[] texts;

  ClassBytes(byte[] bytes) throws IOException {
    buffer = ByteBuffer.wrap(bytes);
    if (buffer.getInt() != MAGIC) {
      throw new IOException("it does not start as one");
    }
    skip(Integer.BYTES); // The version does not matter: what is read here has not changed.
    constants = new int[u2()];
    texts = new String[constants.length];
    for (int i = 1; i < constants.length; i++) {
      int tag = buffer.get();
      constants[i] = buffer.position();
      switch (tag) {
        case 1 -> skip(u2()); // Text.
        case 7, 8, 16, 19, 20 -> skip(2); // One index of another constant.
        case 15 -> skip(3); // A method handle.
        case 3, 4, 9, 10, 11, 12, 17, 18 -> skip(4); // An int, a float or two indexes.
        case 5, 6 -> { // A long or a double takes two places.
          skip(8);
          i++;
        }
        default -> throw new IOException("it has a constant of the unknown kind " + tag);
      }
    }
  }

  /** Reads one item of a list. */
  interface Item<T> {
    T read() throws IOException;
  }

  int u1() {
    return Byte.toUnsignedInt(buffer.get());
  }

  int u2() {
    return buffer.getChar();
  }

  /** Reads the length of an attribute, and returns the position of its end. */
  int endOfAttribute() {
    return buffer.getInt() + buffer.position();
  }

  void moveTo(int position) {
    buffer.position(position);
  }

  <T> List<T> list(int count, Item<T> item) throws IOException {
    List<T> items = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      items.add(item.read());
    }
    return items;
  }

  String text() throws IOException {
    return textAt(u2());
  }

  /** Returns a binary name, or the empty string where the file names no class. */
  String className() throws IOException {
    int index = u2();
    return index == 0 ? "" : textAt(buffer.getChar(constants[index])).replace('/', '.');
  }

  AnnotationUse annotation() throws IOException {
    String type = SignatureParser.typeOf(text()).name();
    Map<String, Object> values = new TreeMap<>();
    for (int count = u2(); count > 0; count--) {
      values.put(text(), annotationValue());
    }
    return new AnnotationUse(type, values);
  }

  Object annotationValue() throws IOException {
    int tag = u1();
    return switch (tag) {
      case 'Z' -> buffer.getInt(constants[u2()]) != 0;
      case 'B' -> (byte) buffer.getInt(constants[u2()]);
      case 'C' -> (char) buffer.getInt(constants[u2()]);
      case 'S' -> (short) buffer.getInt(constants[u2()]);
      case 'I' -> buffer.getInt(constants[u2()]);
      case 'J' -> buffer.getLong(constants[u2()]);
      case 'F' -> buffer.getFloat(constants[u2()]);
      case 'D' -> buffer.getDouble(constants[u2()]);
      case 's' -> text();
      case 'c' -> SignatureParser.typeOf(text());
      case 'e' ->
          new AnnotationUse.EnumConstant(list(2, this::text).get(1)); // Its type comes first.
      case '@' -> annotation();
      case '[' -> list(u2(), this::annotationValue);
      default -> throw new IOException("it has an annotation value of the unknown kind " + tag);
    };
  }

  private void skip(int count) {
    moveTo(buffer.position() + count);
  }

  private String textAt(int index) throws IOException {
    String text = texts[index];
    if (text == null) {
      text =
          new DataInputStream(
                  new ByteArrayInputStream(buffer.array(), constants[index], buffer.limit()))
              .readUTF();
      texts[index] = text;
    }
    return text;
  }
}
