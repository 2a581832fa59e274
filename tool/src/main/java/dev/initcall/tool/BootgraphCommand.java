package dev.initcall.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.graph.BootLog;
import dev.initcall.tool.graph.Picture;
import dev.initcall.tool.graph.Timeline;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Our {@code scripts/bootgraph.pl}. */
@Command(
    name = "bootgraph",
    description = "Draws a timeline from the output of initcall_debug, ours or Linux's.",
    footer = {
      "  java -Dinitcall.cmdline=initcall_debug -jar app.jar 2> boot.log",
      "  initcall bootgraph boot.log --output boot.svg",
      "  dmesg | initcall bootgraph - --output linux.svg"
    })
final class BootgraphCommand extends Subcommand {
  private static final int MAX_BYTES = 256 << 20;

  @Parameters(paramLabel = "LOG", description = "The log, or - for standard input.")
  String log = "";

  @Option(
      names = {"--output", "-o"},
      required = true,
      paramLabel = "FILE.svg",
      description = "Where to write the picture.")
  Path output = Path.of("");

  @Override
  public Integer call() throws BadInputException, IOException {
    Timeline timeline = BootLog.read(text());
    if (timeline.calls().isEmpty()) {
      err()
          .println(
              "error: "
                  + log
                  + " has no initcall lines; boot with the parameter initcall_debug, and save"
                  + " standard error as UTF-8");
      return Main.PROBLEMS;
    }
    if (Files.isDirectory(output)
        || (isFile() && Files.exists(output) && Files.isSameFile(Path.of(log), output))) {
      throw new BadInputException(output + " is a folder or the log itself; name a new .svg file");
    }
    Files.createDirectories(output.toAbsolutePath().getParent());
    Files.writeString(output, Picture.of(timeline));
    out().println("wrote " + output + ": " + timeline.summary());
    return Main.FINE;
  }

  private boolean isFile() {
    return !log.equals("-");
  }

  private String text() throws BadInputException, IOException {
    if (isFile() && (!Files.exists(Path.of(log)) || Files.isDirectory(Path.of(log)))) {
      throw new BadInputException(log + ": no such file; correct the path");
    }
    try (InputStream in = isFile() ? Files.newInputStream(Path.of(log)) : System.in) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BadInputException(log + ": larger than the limit of 256 MiB; keep only the boot");
      }
      return new String(bytes, UTF_8);
    }
  }
}
