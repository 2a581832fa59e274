package dev.initcall.hosts;

import jakarta.servlet.ServletContext;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Drives a server in a JVM of its own, and prints what happens between the WARs' own lines. */
final class Script {
  private static final int MOST_COLLECTIONS = 300;
  private static final Logger LOGGER = Logger.getLogger("dev.initcall");

  private final WebServer server;
  private final Path folder;
  private final Map<String, ServletContext> contexts = new HashMap<>();
  private final Map<String, WeakReference<ClassLoader>> loaders = new HashMap<>();
  private final Semaphore warnings = new Semaphore(0);

  private Script(WebServer server, Path folder) {
    this.server = server;
    this.folder = folder;
  }

  /** Takes the folder of the WARs, and then steps such as "deploy one" for one.war. */
  static void run(WebServer server, String[] args) throws Exception {
    Script script = new Script(server, Path.of(args[0]));
    LOGGER.addHandler(script.new TagPrinter());
    try {
      for (String step : List.of(args).subList(1, args.length)) {
        String[] words = step.split(" ", -1);
        script.perform(words[0], words[words.length - 1]);
      }
      System.out.println("end");
    } finally {
      server.stop();
    }
  }

  private void perform(String action, String name) throws Exception {
    switch (action) {
      case "deploy" -> {
        ServletContext context = server.deploy(name, folder.resolve(name + ".war"));
        contexts.put(name, context);
        loaders.put(name, new WeakReference<>(context.getClassLoader()));
      }
      case "undeploy" -> {
        contexts.remove(name);
        server.undeploy(name);
      }
      case "ask-registry", "ask-attribute" -> request(contexts.get(name), action);
      case "collect" -> System.out.println(name + (collect(name) ? " collected" : " leaked"));
      case "await-warning" -> {
        if (!warnings.tryAcquire(30, TimeUnit.SECONDS)) {
          System.out.println("no warning");
        }
      }
      default -> throw new IllegalArgumentException(action);
    }
  }

  /** Runs code of the application as a request would: on another thread, with its class loader. */
  private static void request(ServletContext context, String page) throws InterruptedException {
    Thread thread = new Thread((Runnable) context.getAttribute(page), "request");
    thread.setContextClassLoader(context.getClassLoader());
    thread.start();
    thread.join();
  }

  private boolean collect(String name) throws InterruptedException {
    for (int i = 0; i < MOST_COLLECTIONS && !loaders.get(name).refersTo(null); i++) {
      System.gc();
      Thread.sleep(10);
    }
    return loaders.get(name).refersTo(null);
  }

  private final class TagPrinter extends Handler {
    @Override
    public void publish(LogRecord record) {
      System.out.println(record.getMessage().split(" ", -1)[0]);
      // The JVM may exit before the console handler, which comes after this one, has had its turn.
      System.err.println(record.getMessage());
      warnings.release();
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
