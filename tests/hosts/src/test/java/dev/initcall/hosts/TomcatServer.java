package dev.initcall.hosts;

import jakarta.servlet.ServletContext;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.catalina.startup.Tomcat;

final class TomcatServer implements WebServer {
  private final Tomcat tomcat = new Tomcat();

  private TomcatServer(Path folder) throws Exception {
    tomcat.setBaseDir(folder.toString());
    tomcat.setAddDefaultWebXmlToWebapp(false);
    Files.createDirectories(tomcat.getHost().getAppBaseFile().toPath());
    tomcat.start();
  }

  public static void main(String[] args) throws Exception {
    Script.run(new TomcatServer(Path.of(args[0])), args);
  }

  @Override
  public ServletContext deploy(String name, Path war) {
    return tomcat.addWebapp("/" + name, war.toString()).getServletContext();
  }

  @Override
  public void undeploy(String name) {
    tomcat.getHost().removeChild(tomcat.getHost().findChild("/" + name));
  }

  @Override
  public void stop() throws Exception {
    tomcat.stop();
    tomcat.destroy();
  }
}
