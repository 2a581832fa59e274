package dev.initcall.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import java.io.BufferedReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WebTest {
  private final HttpClient client =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

  @Test
  @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void routesAndCodecsComeFromPlugins() throws Exception {
    List<Path> classPath =
        new ArrayList<>(Examples.classes("web/server", "web/routes", "web/codecs"));
    classPath.addAll(Product.runtime());
    Process server =
        new ProcessBuilder(
                Jvm.tool("java"),
                "-cp",
                Product.searchPath(classPath),
                "com.acme.web.Server",
                "port=0")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try (BufferedReader out = server.inputReader(UTF_8)) {
      String base = out.readLine().replace("listening on ", "");

      assertThat(get(base + "/hello", "*/*")).isEqualTo("200 text/plain greeting: hello, world\n");
      assertThat(get(base + "/health", "image/png, application/x-www-form-urlencoded"))
          .isEqualTo("200 application/x-www-form-urlencoded status=up");
      assertThat(get(base + "/absent", "*/*")).startsWith("404");
      assertThat(get(base + "/", "image/png")).startsWith("406");
    } finally {
      server.destroy();
    }
  }

  private String get(String url, String accept) throws Exception {
    HttpResponse<String> response =
        client.send(
            HttpRequest.newBuilder(URI.create(url)).header("Accept", accept).build(),
            HttpResponse.BodyHandlers.ofString());
    return response.statusCode()
        + " "
        + response.headers().firstValue("Content-Type").orElse("")
        + " "
        + response.body();
  }
}
