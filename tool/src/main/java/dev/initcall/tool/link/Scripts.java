package dev.initcall.tool.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.regex.Matcher.quoteReplacement;
import static java.util.stream.Collectors.joining;

import dev.initcall.internal.discover.StoredTables;
import dev.initcall.internal.setup.Setup;
import dev.initcall.tool.inspect.StartSettings;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Fills in the templates of {@code run} and {@code run.cmd}, which lie beside this class. */
final class Scripts {
  static final String SH = "run";
  static final String CMD = "run.cmd";

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([a-z ]+)}}");

  private Scripts() {}

  static String sh(Bundle bundle, Path root, Path home) throws IOException {
    List<String> options = bundle.job.optionsWithoutSettings();
    StartSettings settings = bundle.settings;
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put("side folder", home.equals(root) ? "" : "/" + home.getFileName());
    texts.put("jdk", quote(ClassArchive.JAVA_HOME.toString()));
    texts.put("archive", ClassArchive.FILE);
    texts.put("archive option", ClassArchive.OPTION);
    String tags = ClassArchive.IS_AOT ? "-Xlog:aot*=%1$s,cds*=%1$s" : "-Xlog:cds*=%s";
    texts.put("log", tags.formatted("off") + " " + tags.formatted("warning") + ":stderr");
    // Before JDK 20, an archive fits only the path that it was made for.
    boolean movable = Runtime.version().feature() >= 20;
    texts.put(
        "same place",
        movable ? "" : " && [ \"$initcall_dir\" -ef " + quote(home.toString()) + " ]");
    texts.put("tables", bundle.needsSearch ? "" : "listed");
    Checksums sums = Checksums.of(home, bundle.allJars());
    texts.put("jars", String.join(" ", bundle.allJars()));
    texts.put("sums", Checksums.COMMAND);
    texts.put("sums of jars", sums.ofJars());
    texts.put("sums of times and jdk", sums.ofTimesAndJdk());
    // Without checksums the script compares nothing, so core must compare the jars itself.
    texts.put("checked", sums.ofJars().isEmpty() ? "" : "-D" + StoredTables.CHECKED + "=true");
    texts.put("changed", quote("warning: " + ToolMessage.CHANGED_JAR.format("%s") + "\\n"));
    texts.put("no cksum", quote("warning: " + ToolMessage.NO_CKSUM.format() + "\\n"));
    texts.put("variables", "$" + String.join(" $", JvmOptions.VARIABLES));
    texts.put("adding code", String.join(" | ", JvmOptions.ADDING_CODE));
    texts.put("against archive", String.join(" | ", JvmOptions.AGAINST_ARCHIVE));
    // The archive was made with the stored options, so repeating one does no harm.
    Stream<String> stored = options.stream().map(Scripts::quote);
    Stream<String> harmless = Stream.concat(JvmOptions.harmless(options).stream(), stored);
    texts.put("harmless", harmless.map(" | "::concat).collect(joining()));
    texts.put("options", options.stream().map(option -> quote(option) + " ").collect(joining()));
    texts.put("start", start(bundle, "$initcall_dir/", quote(bundle.job.mainClass())));
    StringBuilder defaults = new StringBuilder();
    for (String name : settings.files().keySet()) {
      defaults.append(shDefault(name, "\"$initcall_dir/" + name + "\""));
    }
    settings.properties().forEach((name, value) -> defaults.append(shDefault(name, quote(value))));
    texts.put("settings", defaults.toString());
    return fill(SH, texts);
  }

  static String cmd(Bundle bundle, Path root, Path home) throws IOException {
    StartSettings settings = bundle.settings;
    String folder = "%~dp0" + (home.equals(root) ? "" : home.getFileName() + "\\");
    List<String> all = new ArrayList<>();
    if (!bundle.needsSearch) {
      all.add("-Dinitcall.linked=" + folder + ".");
    }
    StringBuilder defaults = new StringBuilder();
    settings.files().keySet().forEach(name -> defaults.append(cmdDefault(name, folder + name)));
    settings.properties().forEach((name, text) -> defaults.append(cmdDefault(name, cmdText(text))));
    bundle.job.optionsWithoutSettings().forEach(option -> all.add(cmdText(option)));
    String quoted = all.stream().map(option -> " \"" + option + "\"").collect(joining());
    String start = start(bundle, folder, '"' + bundle.job.mainClass() + '"');
    Map<String, String> texts =
        Map.of("settings", defaults.toString(), "options", quoted, "start", start);
    return fill(CMD, texts).replace("\n", "\r\n");
  }

  /** Returns java's arguments that name the program. Only {@code -jar} applies a manifest. */
  private static String start(Bundle bundle, String folder, String quotedMain) {
    String launcher = '"' + folder + Launcher.FILE + '"';
    return bundle.launcher.isExecutable()
        ? "-jar " + launcher
        : "-cp " + launcher + " " + quotedMain;
  }

  /** Returns a line that sets a property, unless the user sets it or its environment variable. */
  private static String shDefault(String property, String value) {
    return "case $initcall_options in *-D%1$s=*) ;; *) [ -n \"$%2$s\" ] || set -- -D%1$s=%3$s \"$@\" ;; esac\n"
        .formatted(property, Setup.variableOf(property), value);
  }

  private static String cmdDefault(String property, String value) {
    return "if not defined %s set _initcall_defaults=%%_initcall_defaults%% \"-D%s=%s\"\n"
        .formatted(Setup.variableOf(property), property, value);
  }

  /** Fills all placeholders in one pass, so that a user's text is never taken for one. */
  private static String fill(String script, Map<String, String> texts) throws IOException {
    String template = IOUtils.toString(Scripts.class.getResource(script + ".template"), UTF_8);
    Matcher names = PLACEHOLDER.matcher(template.replace("\r\n", "\n"));
    return names.replaceAll(name -> quoteReplacement(requireNonNull(texts.get(name.group(1)))));
  }

  private static String quote(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }

  private static String cmdText(String text) {
    return text.replace("%", "%%").replace("\"", "\"\"").replace('\n', ' ');
  }
}
