package dev.initcall.hosts;

import jakarta.servlet.ServletContext;
import java.nio.file.Path;

/** An embedded server. It has no connector, so it opens no port. */
interface WebServer {
  ServletContext deploy(String name, Path war) throws Exception;

  void undeploy(String name) throws Exception;

  void stop() throws Exception;
}
