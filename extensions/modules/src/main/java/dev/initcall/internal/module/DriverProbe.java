package dev.initcall.internal.module;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.function.Supplier;

/**
 * Lists the registered JDBC drivers. {@code DriverManager} shows a caller only those that its own
 * loader can see, so {@link JdkRegistrations} defines this class again where it sees a module's.
 */
public final class DriverProbe implements Supplier<List<?>> {
  public DriverProbe() {}

  @Override
  public List<?> get() {
    try {
      // Reflection keeps java.sql out of the modules that initcall requires.
      Object drivers = Class.forName("java.sql.DriverManager").getMethod("getDrivers").invoke(null);
      return Collections.list((Enumeration<?>) drivers);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
