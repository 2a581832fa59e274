package dev.initcall.internal.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.internal.message.InputMessage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** Reads a file that a person wrote: UTF-8, and of a bounded size. */
public final class TextFile {
  private static final int MAX_BYTES = 16 << 20;

  private TextFile() {}

  /**
   * Returns the file's text, without a byte-order mark. Bytes that are not UTF-8 do no harm in a
   * comment, so they become U+FFFD and are left for the parser to judge.
   */
  public static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw InputMessage.FILE_TOO_LARGE.refusal(file);
      }
      String text = new String(bytes, UTF_8);
      // UTF-16 and UTF-32 have a zero among their first four bytes.
      if (text.lastIndexOf('\0', 3) >= 0) {
        throw InputMessage.NOT_UTF8.refusal(file);
      }
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (NoSuchFileException e) {
      throw InputMessage.NO_SUCH_FILE.refusal(file.toAbsolutePath());
    } catch (IOException e) {
      throw InputMessage.UNREADABLE_FILE.refusal(file, e);
    }
  }

  /** Reads a file, and warns if it is a regular file that is empty, as after a failed export. */
  public static String read(Path file, List<String> warnings) {
    String text = read(file);
    if (text.isEmpty() && Files.isRegularFile(file)) {
      warnings.add(InputMessage.EMPTY_FILE.format(file));
    }
    return text;
  }

  static boolean hasUndecodedBytes(String text) {
    return text.indexOf('\uFFFD') >= 0;
  }

  /** Returns the text without blanks at its ends, including those that pasting leaves unseen. */
  static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isBlank(text.charAt(start))) {
      start++;
    }
    while (start < end && isBlank(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /** Returns the text with a plain space for each blank or invisible character. */
  static String withPlainSpaces(String text) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = isBlank(letters[i]) ? ' ' : letters[i];
    }
    return new String(letters);
  }

  private static boolean isBlank(char letter) {
    return Character.isSpaceChar(letter)
        || Character.isISOControl(letter)
        || Character.getType(letter) == Character.FORMAT;
  }
}
