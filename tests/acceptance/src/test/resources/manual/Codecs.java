package codecs;

import dev.initcall.Registry;
import dev.initcall.annotations.Section;
import java.util.ServiceLoader;

/** The example of the manual's page for users of ServiceLoader. */
public class Codecs {
  public interface Codec {}

  @Section(type = Codec.class, service = true)
  public static class Gzip implements Codec {}

  public static void main(String[] args) {
    Codec before = ServiceLoader.load(Codec.class).iterator().next();
    Codec after = Registry.section(Codec.class).iterator().next();
    System.out.println(before.getClass().getSimpleName() + " " + after.getClass().getSimpleName());
  }
}
