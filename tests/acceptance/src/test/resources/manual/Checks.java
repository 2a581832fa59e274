package checks;

import dev.initcall.Registry;
import dev.initcall.annotations.Section;
import java.lang.annotation.Inherited;

public class Checks {
  @Inherited
  @Section(type = HealthCheck.class)
  @interface Registered {}

  @Registered
  interface HealthCheck {}

  static class Disk implements HealthCheck {}

  static class Network implements HealthCheck {}

  public static void main(String[] args) {
    System.out.println(Registry.section(HealthCheck.class));
  }
}
