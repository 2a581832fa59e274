package dev.initcall.internal.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A file of numbers and texts, which are read in turn. It holds the count of the numbers, the
 * numbers, and then each text's length and bytes.
 */
final class Tape {
  private final ByteBuffer texts;
  private final int[] numbers;
  private int next;

  private Tape(ByteBuffer bytes) {
    // One bulk copy, since a start runs in the interpreter, where a call for each number is slow.
    numbers = new int[bytes.getInt()];
    bytes.asIntBuffer().get(numbers);
    texts = bytes.position(bytes.position() + numbers.length * Integer.BYTES);
  }

  static Tape read(File file) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      return new Tape(ByteBuffer.wrap(in.readAllBytes()));
    }
  }

  static void write(File file, List<Integer> numbers, List<String> texts) throws IOException {
    int size = (1 + numbers.size() + texts.size()) * Integer.BYTES;
    for (String text : texts) {
      size += text.getBytes(UTF_8).length;
    }
    ByteBuffer bytes = ByteBuffer.allocate(size).putInt(numbers.size());
    for (int number : numbers) {
      bytes.putInt(number);
    }
    for (String text : texts) {
      byte[] encoded = text.getBytes(UTF_8);
      bytes.putInt(encoded.length).put(encoded);
    }
    try (OutputStream out = new FileOutputStream(file)) {
      out.write(bytes.array());
    }
  }

  int number() {
    return numbers[next++];
  }

  int[] numbers(int count) {
    next += count;
    return Arrays.copyOfRange(numbers, next - count, next);
  }

  String text() {
    byte[] encoded = new byte[texts.getInt()];
    texts.get(encoded);
    return new String(encoded, UTF_8);
  }

  /** Reads a number, and then that many texts. */
  List<String> texts() {
    List<String> list = new ArrayList<>();
    for (int left = number(); left > 0; left--) {
      list.add(text());
    }
    return list;
  }

  /** Returns whether every number has been read. */
  boolean isAtEnd() {
    return next == numbers.length;
  }
}
