package dev.initcall.testkit;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** A real compiler, run in this JVM through its command line. */
public enum Compiler {
  JAVAC,
  ECJ;

  /** Both print a message as {@code FILE:LINE: error: TEXT}, to the result's {@code err}. */
  public Result run(List<String> arguments) {
    StringWriter text = new StringWriter();
    PrintWriter writer = new PrintWriter(text, true);
    List<String> all = new ArrayList<>(List.of("-encoding", "UTF-8"));
    all.addAll(
        this == ECJ
            ? List.of("-17", "-Xemacs", "-warn:-unusedImport")
            : List.of("-Xmaxerrs", "1000"));
    all.addAll(arguments);
    String[] args = all.toArray(new String[0]);
    int exitCode =
        this == ECJ
            ? BatchCompiler.compile(args, writer, writer, null) ? 0 : 1
            : ToolProvider.findFirst("javac").orElseThrow().run(writer, writer, args);
    return new Result(exitCode, "", text.toString());
  }
}
