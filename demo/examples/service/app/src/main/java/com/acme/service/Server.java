package com.acme.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.service.api.Route;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.initcall.Modules;
import dev.initcall.Registry;
import dev.initcall.annotations.BootParam;
import dev.initcall.annotations.ExportSymbol;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.InitLevel;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** The JDK's HTTP server on loopback. Its level is late, so it stops before the store does. */
@InitCall(level = InitLevel.LATE)
@ExportSymbol
final class Server implements AutoCloseable {
  private static int port = 0; // The system chooses a free one.

  private final ExecutorService workers = Executors.newFixedThreadPool(8);
  private final HttpServer http;

  Server() throws IOException {
    http = HttpServer.create();
  }

  @BootParam("port")
  static void port(int number) {
    port = number;
  }

  void start() throws IOException {
    http.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    http.createContext("/", Server::serve);
    http.setExecutor(workers);
    http.start();
    System.out.println("listening on http://localhost:" + http.getAddress().getPort());
  }

  /** Takes no new request, and lets those that have begun finish. */
  @Override
  public void close() {
    workers.shutdown();
    try {
      workers.awaitTermination(5, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    http.stop(0);
  }

  /** The hold keeps a module that is replaced meanwhile running until the request has ended. */
  private static void serve(HttpExchange exchange) throws IOException {
    Modules.Hold hold = Registry.kernel().modules().hold();
    try (hold) {
      route(exchange);
    }
  }

  private static void route(HttpExchange exchange) throws IOException {
    String request = exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
    String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    // The section is read for each request, so it has the routes of the present modules.
    var route = Registry.section(Route.Handler.class).match(request);
    if (route.isEmpty()) {
      send(exchange, 404, "text/plain", "no such route");
      return;
    }
    try {
      String type = route.get().annotation(Route.class).orElseThrow().contentType();
      send(exchange, 200, type, route.get().get().answer(body));
    } catch (RuntimeException e) {
      System.err.println(request + " failed: " + e);
      send(exchange, 500, "text/plain", "the route failed");
    }
  }

  private static void send(HttpExchange exchange, int status, String type, String text)
      throws IOException {
    try (exchange) {
      byte[] bytes = (text + "\n").getBytes(UTF_8);
      exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
      exchange.sendResponseHeaders(status, bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }
}
