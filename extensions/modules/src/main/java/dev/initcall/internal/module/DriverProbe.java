package dev.initcall.internal.module;

import java.sql.DriverManager;
import java.util.Collections;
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
    return Collections.list(DriverManager.getDrivers());
  }
}
