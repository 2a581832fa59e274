package dev.initcall.tool.link;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/** Computes what the POSIX command {@code cksum} prints, which {@code run} compares with. */
final class Cksum {
  private Cksum() {}

  /** Returns the file's checksum and size, with a space between them. */
  static String of(Path file) throws IOException {
    // Both use one polynomial, but CRC32 takes each byte's bits in the other order, and starts
    // with all bits set. Four bytes of ones at the start clear those.
    CRC32 crc = new CRC32();
    crc.update(new byte[] {-1, -1, -1, -1});
    long size = 0;
    try (InputStream in = Files.newInputStream(file)) {
      byte[] block = new byte[1 << 16];
      for (int count = in.read(block); count >= 0; count = in.read(block)) {
        for (int i = 0; i < count; i++) {
          block[i] = mirrored(block[i]);
        }
        crc.update(block, 0, count);
        size += count;
      }
    }
    for (long rest = size; rest != 0; rest >>>= 8) {
      crc.update(mirrored((byte) rest));
    }
    return Integer.toUnsignedString(Integer.reverse((int) crc.getValue())) + " " + size;
  }

  private static byte mirrored(byte bits) {
    return (byte) (Integer.reverse(bits) >>> 24);
  }
}
