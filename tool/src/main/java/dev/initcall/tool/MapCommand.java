package dev.initcall.tool;

import com.google.gson.GsonBuilder;
import dev.initcall.internal.message.BadInputException;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Our {@code System.map}. */
@Command(
    name = "map",
    description = "Lists every section in order, with each entry and its jar.",
    footer = {
      "  initcall map --class-path 'lib/*' --order link-order.txt > initcall.map",
      "  initcall map --class-path 'lib/*' --config .config --json"
    })
final class MapCommand extends Subcommand {
  @Mixin ApplicationOptions options = new ApplicationOptions();

  @Option(names = "--json", description = "Print JSON instead of text.")
  boolean json;

  @Override
  public Integer call() throws BadInputException, IOException {
    try (Application application = options.open()) {
      Application.Linked linked = application.link();
      SectionMap map = SectionMap.of(linked);
      out()
          .print(
              json
                  ? new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(map)
                      + "\n"
                  : map.text());
      out().flush();
      return linked.report(err());
    }
  }
}
