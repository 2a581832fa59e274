package dev.initcall.tool;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.link.Definition;
import dev.initcall.link.Entry;
import dev.initcall.link.Image;
import dev.initcall.link.Import;
import dev.initcall.link.SymbolTable;
import dev.initcall.rules.TableFormat;
import dev.initcall.table.Row;
import dev.initcall.tool.text.Printable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lists symbols in the manner of {@code nm}. */
@Command(
    name = "nm",
    description = {
      "Lists who defines and who uses each symbol.",
      "T function, D data, W weak definition, U reference, w weak reference."
    },
    footer = "  initcall nm --class-path 'lib/*' | grep ' schedule '")
final class NmCommand extends Subcommand {
  @Mixin ApplicationOptions options = new ApplicationOptions();

  @Override
  public Integer call() throws BadInputException, IOException {
    try (Application application = options.open()) {
      Application.Linked linked = application.link();
      Image image = linked.image();
      SymbolTable symbols = image.symbols(Map.of());
      List<Line> lines = new ArrayList<>();
      for (Entry entry : image.section(TableFormat.SYMBOL_SECTION)) {
        if (entry.isPresent()) {
          lines.add(definition(entry, symbols));
        }
      }
      for (Entry initcall : image.initcalls()) {
        for (Import wanted : Import.allOf(initcall.row())) {
          if (initcall.isPresent() && !wanted.isKernel()) {
            lines.add(reference(initcall, wanted, symbols));
          }
        }
      }
      lines.sort(Comparator.comparing(Line::symbol));
      lines.forEach(line -> out().println(line.text()));
      return linked.report(err());
    }
  }

  private static Line definition(Entry entry, SymbolTable symbols) {
    Row row = entry.row();
    String symbol = row.text(TableFormat.NAME);
    boolean isFunction = row.is(TableFormat.METHOD) && !entry.isProducer();
    char letter = row.has(TableFormat.WEAK) ? 'W' : isFunction ? 'T' : 'D';
    String note =
        row.has(TableFormat.NAMESPACE) ? "  namespace " + row.text(TableFormat.NAMESPACE) : "";
    if (symbols.get(symbol) instanceof Definition.Exported chosen
        && !chosen.entry().equals(entry)) {
      note += (letter == 'W' ? "  overridden by " : "  duplicate of ") + chosen.entry().name();
    }
    return new Line(letter, symbol, row, note);
  }

  private static Line reference(Entry initcall, Import wanted, SymbolTable symbols) {
    String note =
        symbols.get(wanted.symbol()) instanceof Definition.Exported chosen
            ? "  from " + chosen.entry().name()
            : "  undefined";
    return new Line(wanted.isWeak() ? 'w' : 'U', wanted.symbol(), initcall.row(), note);
  }

  private record Line(char letter, String symbol, Row row, String note) {
    String text() {
      return Printable.of(
          letter + " " + symbol + "  " + row.name() + "  " + Application.jarOf(row) + note);
    }
  }
}
