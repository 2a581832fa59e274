package dev.initcall.hosts;

import jakarta.servlet.ServletContext;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jetty.ee11.webapp.WebAppContext;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.handler.ContextHandlerCollection;

final class JettyServer implements WebServer {
  private final Server server = new Server();
  private final ContextHandlerCollection contexts = new ContextHandlerCollection();
  private final Map<String, WebAppContext> deployed = new HashMap<>();

  private JettyServer(Path folder) throws Exception {
    server.setTempDirectory(folder.toFile());
    server.setHandler(contexts);
    server.start();
  }

  public static void main(String[] args) throws Exception {
    Script.run(new JettyServer(Path.of(args[0])), args);
  }

  @Override
  public ServletContext deploy(String name, Path war) throws Exception {
    WebAppContext context = new WebAppContext(war.toString(), "/" + name);
    context.setThrowUnavailableOnStartupException(true);
    deployed.put(name, context);
    contexts.addHandler(context);
    context.start();
    return context.getServletContext();
  }

  @Override
  public void undeploy(String name) throws Exception {
    WebAppContext context = deployed.remove(name);
    context.stop();
    contexts.removeHandler(context);
    context.destroy();
  }

  @Override
  public void stop() throws Exception {
    server.stop();
  }
}
