package dev.initcall.consumers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial in an empty folder. The files, requests and answers come from its page. */
class TutorialTest {
  private static final Pattern CODE = Pattern.compile("(?m)^```(java|xml)$");
  private static final Pattern FILE =
      Pattern.compile("(?ms)^`(\\S+)`:\n\n(?:<!--[^\n]*\n)?```\\w+\n(.*?)^```$");
  private static final Pattern CURL =
      Pattern.compile("(?m)^\\$ curl (?:-d (\\S+) )?localhost:8080(\\S+)\n(.*\n)");
  private static final Pattern BREAKAGE =
      Pattern.compile("(?s)Delete `([^`]+)`.*?`(\\[InitCall\\w+])`");

  @TempDir Path folder;

  @Test
  void itsCodeBuildsAnswersAndBreaksAsThePageSays() throws Exception {
    String page = Files.readString(Release.ROOT.resolve("docs/tutorial.md"));
    List<MatchResult> files = FILE.matcher(page).results().toList();
    assertThat(files).hasSameSizeAs(CODE.matcher(page).results().toList());
    for (MatchResult file : files) {
      write(file.group(1), file.group(2));
    }

    assertThat(BuildTool.MAVEN.run(folder, "package").succeeded().out())
        .contains("Tests run: 1, Failures: 0, Errors: 0, Skipped: 0");
    assertAnswers(CURL.matcher(page).results().toList());

    assertThat(page).contains("target/linked/run port=808o");
    Result badPort = Jvm.execute(service("port=808o"));
    assertThat(badPort.exitCode()).isNotZero();
    assertThat(badPort.err()).contains("port");

    MatchResult breakage = BREAKAGE.matcher(page).results().findFirst().orElseThrow();
    Files.delete(folder.resolve(breakage.group(1)));
    Result broken = BuildTool.MAVEN.run(folder, "package");
    assertThat(broken.out())
        .contains("BUILD FAILURE", breakage.group(2), "NoteRoutes.list", "NoteRoutes.add");
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }

  private ProcessBuilder service(String parameter) {
    ProcessBuilder run = new ProcessBuilder(folder + "/target/linked/run", parameter);
    run.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return run;
  }

  private void assertAnswers(List<MatchResult> curls) throws Exception {
    assertThat(curls).hasSize(3);
    Process service = service("port=0").redirectErrorStream(true).start();
    CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(service::destroyForcibly);
    try {
      String greeting = service.inputReader(UTF_8).readLine();
      assertThat(greeting).startsWith("listening on ");
      URI address = URI.create(greeting.replace("listening on ", ""));
      HttpClient client = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
      for (MatchResult curl : curls) {
        HttpRequest.Builder request = HttpRequest.newBuilder(address.resolve(curl.group(2)));
        if (curl.group(1) != null) {
          request.POST(HttpRequest.BodyPublishers.ofString(curl.group(1)));
        }
        assertThat(client.send(request.build(), HttpResponse.BodyHandlers.ofString()).body())
            .isEqualTo(curl.group(3));
      }
    } finally {
      service.destroyForcibly().waitFor();
    }
  }
}
