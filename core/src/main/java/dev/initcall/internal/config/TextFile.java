package dev.initcall.internal.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.internal.message.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a file that a person wrote: UTF-8, and of a bounded size. */
public final class TextFile {
  private static final int MAX_BYTES = 16 << 20;

  private TextFile() {}

  /** The file's text, without a byte-order mark. */
  public static String read(Path file) throws BadInputException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BadInputException(
            file + ": larger than the limit of 16 MiB; check that it is the right file");
      }
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (NoSuchFileException e) {
      throw new BadInputException(file.toAbsolutePath() + ": no such file; correct the path");
    } catch (CharacterCodingException e) {
      throw new BadInputException(file + ": not UTF-8 text; save it as UTF-8");
    } catch (IOException e) {
      throw new BadInputException(file + ": cannot be read (" + e + "); name a readable file");
    }
  }
}
