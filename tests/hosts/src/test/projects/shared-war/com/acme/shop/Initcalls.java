package com.acme.shop;

import dev.initcall.Kernel;
import dev.initcall.Registry;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import jakarta.servlet.annotation.WebListener;

@WebListener
public class Initcalls implements ServletContextListener {
  private final Kernel kernel = Kernel.builder().build();

  @Override
  public void contextInitialized(ServletContextEvent event) {
    event.getServletContext().setAttribute("kernel", kernel);
    inUse(kernel::boot);
  }

  @Override
  public void contextDestroyed(ServletContextEvent event) {
    inUse(kernel::close);
  }

  private void inUse(Runnable work) {
    try (AutoCloseable use = Registry.use(kernel)) {
      work.run();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
