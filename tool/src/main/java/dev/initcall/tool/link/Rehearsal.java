package dev.initcall.tool.link;

import dev.initcall.Kernel;
import dev.initcall.Registry;
import dev.initcall.spi.EntryTable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A program that boots and closes one initcall of its own, on the linked class path. Its JVM notes
 * the classes that this loads, so the archive fits whichever core the application has. No entry of
 * the application runs.
 *
 * <p>Only this class file is copied to that JVM, so the class is also its own table and its own
 * initcall.
 */
final class Rehearsal extends EntryTable implements Consumer<Kernel.Builder>, AutoCloseable {
  static final String NAME = "dev.initcall.tool.link.Rehearsal";

  static {
    publish(new Rehearsal());
  }

  private Rehearsal() {
    super(1); // Every release of core reads the first format.
  }

  public static void main(String[] args) {
    Registry.configure(new Rehearsal());
    Registry.runAll("rehearsal").throwIfFailed();
    // Nearly every program prints, and its first line loads classes.
    System.out.println("rehearsed");
  }

  @Override
  public void accept(Kernel.Builder kernel) {
    kernel.include(NAME);
  }

  @Override
  public String[][] rows() {
    return new String[][] {{":.initcall6.init", NAME, ":" + NAME + " 000000", ":class"}};
  }

  @Override
  public Object value(int row, @Nullable Object[] args) {
    return this;
  }

  @Override
  public @Nullable Object call(int row, @Nullable Object target, @Nullable Object[] args) {
    return null;
  }

  @Override
  public void close() {}
}
