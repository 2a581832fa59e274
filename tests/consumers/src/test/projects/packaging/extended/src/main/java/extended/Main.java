package extended;

import dev.initcall.Kernel;
import dev.initcall.Problem;
import dev.initcall.annotations.InitCall;
import java.nio.file.Path;

/** Uses a scan, the check and a loadable module. It is compiled without the processor. */
public class Main {
  public static void main(String[] args) {
    try (Kernel kernel = Kernel.builder().scan("extended.scanned").build()) {
      kernel.boot();
      kernel.check().stream().filter(Problem::isError).forEach(each -> System.out.println("found " + each.message()));
      kernel.modules().load(Path.of(args[0]));
      kernel.modules().unload(kernel.modules().names().get(0));
    }
  }

  @InitCall
  static void lost() {}
}
