package dev.initcall.internal.discover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.annotations.InitCall;
import dev.initcall.internal.message.FindMessage;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Warns of the entries in a program that was started as {@code java Script.java}. That launcher
 * runs no processor and keeps its classes to itself, so only the source text can tell.
 */
final class SourceLaunch {
  static final String PROPERTY = "jdk.launcher.sourcefile";

  /** From this release on, the launcher also compiles the source files that the first one uses. */
  private static final int FIRST_WITH_SEVERAL_FILES = 22;

  private static final String NAME = "[\\p{javaJavaIdentifierPart}.]+";
  private static final Pattern NOT_CODE =
      Pattern.compile(
          "(?s)//[^\\r\\n]*+|/\\*.*?\\*/|\"\"\".*?(?<!\\\\)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'");
  private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+(" + NAME + ")");
  private static final Pattern IMPORT =
      Pattern.compile("\\bimport\\s+(?:static\\s+)?(" + NAME + "\\*?)");
  private static final Pattern ANNOTATION = Pattern.compile("@\\s*(" + NAME + ")");
  private static final Pattern WORD = Pattern.compile("(" + NAME + ")");

  private final Discovery found;
  private final Set<File> visited = new HashSet<>();

  private SourceLaunch(Discovery found) {
    this.found = found;
  }

  static void warn(Discovery found, String source) {
    try {
      new SourceLaunch(found).read(new File(source).getAbsoluteFile());
    } catch (IOException e) {
      found.warnings().add(FindMessage.CANNOT_SEARCH.format(source, e));
    }
  }

  private void read(File source) throws IOException {
    if (!source.isFile() || !visited.add(SearchPath.canonical(source))) {
      return;
    }
    String code =
        NOT_CODE.matcher(new String(Files.readAllBytes(source.toPath()), UTF_8)).replaceAll(" ");
    String home = matches(PACKAGE, code).stream().findFirst().map(name -> name + ".").orElse("");
    List<String> imports = new ArrayList<>(matches(IMPORT, code));
    imports.add(home + "*");
    if (code.contains("import module ")) {
      imports.add(InitCall.class.getPackageName() + ".*");
    }
    for (String annotation : matches(ANNOTATION, code)) {
      if (isOursOrAMacro(meanings(annotation, imports))) {
        found.warnings().add(FindMessage.SOURCE_LAUNCH.format(source, annotation));
        break;
      }
    }
    if (Runtime.version().feature() >= FIRST_WITH_SEVERAL_FILES) {
      File root = new File(source.getParent(), home.replaceAll("[^.]+\\.", "../"));
      for (String word : matches(WORD, code)) {
        for (String path : meanings(word, imports)) {
          read(new File(root, path.split("\\$", 2)[0] + ".java").toPath().normalize().toFile());
        }
      }
    }
  }

  /** The class file of a macro names one of our annotations, as their own class files do. */
  private boolean isOursOrAMacro(Set<String> paths) throws IOException {
    String ours = InitCall.class.getPackageName().replace('.', '/') + "/";
    for (String path : paths) {
      try (InputStream in = found.loader().getResourceAsStream(path + ".class")) {
        if (in != null && new String(in.readAllBytes(), ISO_8859_1).contains(ours)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the paths, such as {@code a/b/Outer$Inner}, of the classes that a name may mean. */
  private static Set<String> meanings(String name, List<String> imports) {
    List<String> qualified = new ArrayList<>(List.of(name));
    String head = name.split("\\.", 2)[0];
    for (String imported : imports) {
      if (imported.endsWith("*") || imported.endsWith("." + head)) {
        qualified.add(imported.substring(0, imported.lastIndexOf('.') + 1) + name);
      }
    }
    Set<String> paths = new LinkedHashSet<>();
    for (String each : qualified) {
      for (int dot = each.length(); dot > 0; dot = each.lastIndexOf('.', dot - 1)) {
        paths.add(each.substring(0, dot).replace('.', '/') + each.substring(dot).replace('.', '$'));
      }
    }
    return paths;
  }

  private static Set<String> matches(Pattern pattern, String code) {
    Set<String> texts = new LinkedHashSet<>();
    pattern.matcher(code).results().forEach(match -> texts.add(match.group(1)));
    return texts;
  }
}
