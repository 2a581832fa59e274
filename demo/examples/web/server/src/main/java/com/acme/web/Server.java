package com.acme.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.initcall.Registry;
import dev.initcall.SectionTable;
import dev.initcall.annotations.BootParam;
import dev.initcall.annotations.InitCall;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Objects;

/** The JDK's HTTP server on loopback. Its routes and codecs are whatever the class path has. */
@InitCall(critical = true)
public final class Server implements AutoCloseable {
  private static int port = 8080;

  private final SectionTable<Route.Page> routes = Registry.section("web.routes", Route.Page.class);
  private final SectionTable<Codec.Encoder> codecs =
      Registry.section("web.codecs", Codec.Encoder.class);
  private final HttpServer http;

  Server() throws IOException {
    http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
  }

  public static void main(String[] args) {
    Registry.runAll(args);
  }

  @BootParam("port")
  static void port(int number) {
    port = number;
  }

  void init() {
    http.createContext("/", this::serve);
    http.start();
    System.out.println("listening on http://localhost:" + http.getAddress().getPort());
  }

  @Override
  public void close() {
    http.stop(0);
  }

  private void serve(HttpExchange exchange) throws IOException {
    String accept =
        Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Accept"), "*/*");
    var route = routes.match(exchange.getRequestURI().getPath());
    var codec = codecs.match(accept.split("\\s*[,;]\\s*", -1));
    try (exchange) {
      if (route.isEmpty() || codec.isEmpty()) {
        exchange.sendResponseHeaders(route.isEmpty() ? 404 : 406, -1);
        return;
      }
      byte[] body = codec.get().get().encode(route.get().get().render()).getBytes(UTF_8);
      exchange.getResponseHeaders().set("Content-Type", codec.get().keys().get(0));
      exchange.sendResponseHeaders(200, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
