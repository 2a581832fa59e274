package com.acme.shop;

import dev.initcall.Registry;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import jakarta.servlet.annotation.WebListener;

@WebListener
public class Initcalls implements ServletContextListener {
  @Override
  public void contextInitialized(ServletContextEvent event) {
    Registry.runAll();
  }

  @Override
  public void contextDestroyed(ServletContextEvent event) {
    Registry.reset();
  }
}
