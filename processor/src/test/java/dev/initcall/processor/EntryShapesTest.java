package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.SectionEntry;
import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever legal form an entry has, its table compiles and reaches it. */
class EntryShapesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void everyFormOfInitcallRuns(Compiler compiler) throws IOException {
    Project project =
        new Project(folder)
            .compiler(compiler)
            .add("base.Base", "public abstract class Base<T> { public int init() { return 0; } }")
            .add("a.Inherits", "@InitCall public class Inherits extends base.Base<String> {}")
            .add(
                "a.Overrides",
                "@InitCall class Overrides extends base.Base<String> { @Override public int init() { return 0; } }")
            .add(
                "a.Task",
                "@InitCall public record Task() implements Runnable { public void run() {} }")
            .add(
                "b.Both",
                "@InitCall class Both<T> implements Runnable { void init() throws Exception {} public void run() { throw new Error(); } }")
            .add(
                "b.Holder",
                """
                public interface Holder {
                  @InitCall static void z() {}
                  @InitCall static int a() throws Throwable { return 0; }
                  enum Kind { ONE; @InitCall static void start() {} }
                  default void init() {}
                  @InitCall class Nested implements Holder {}
                }""")
            .add("Unnamed", "@InitCall public class Unnamed { public static void init() {} }");

    project.compile().succeeded();

    assertThat(Boots.of(project.classes()))
        .containsExactly(
            "6 Unnamed",
            "6 a.Inherits",
            "6 a.Overrides",
            "6 a.Task",
            "6 b.Both",
            "6 b.Holder.z",
            "6 b.Holder.a",
            "6 b.Holder.Kind.start",
            "6 b.Holder.Nested");
  }

  @ParameterizedTest
  @EnumSource
  void methodsFitFunctionalInterfacesAsReferencesWould(Compiler compiler) throws IOException {
    Project project =
        new Project(folder)
            .compiler(compiler)
            .add(
                "p.Functions",
                """
                import java.util.function.*;
                public class Functions {
                  interface Parser extends Function<String, Integer> {}
                  interface Joiner { String join(int n, String... parts) throws java.io.IOException; boolean equals(Object o); }
                  @Section(value = "raw", type = Function.class) static int length(String s) { return s.length(); }
                  @Section(value = "bound", type = Parser.class) static int parse(CharSequence s) { return Integer.parseInt(s.toString()); }
                  @Section(value = "wide", type = Joiner.class) static String join(long n, Object[] parts) throws java.io.EOFException { return n + "" + parts[0]; }
                  @Section(value = "order", type = Comparator.class) static int compare(String a, String b) { return 7; }
                  @Section(value = "void", type = Runnable.class) static int ignored() { return 1; }
                  @Section("numbers") static final int ANSWER = 42;
                  @Section("arrays") static final int[][] GRID = {{5}};

                  @SuppressWarnings("unchecked")
                  @InitCall @ExportSymbol("seen") static String use(Kernel k) throws Exception {
                    k.section("void", Runnable.class).get(0).run();
                    return k.section("raw", Function.class).get(0).apply("abc")
                        + " " + k.section("bound", Parser.class).get(0).apply("12")
                        + " " + k.section("wide", Joiner.class).get(0).join(1, "x")
                        + " " + k.section("order", Comparator.class).get(0).compare("a", "b")
                        + " " + k.section("numbers", int.class).get(0)
                        + " " + k.section("arrays", Object[].class).get(0).length;
                  }
                }""");

    project.compile().succeeded();

    String seen =
        Boots.with(
            kernel -> {
              kernel.boot();
              return kernel.symbol("seen", String.class).orElseThrow();
            },
            project.classes());
    assertThat(seen).isEqualTo("3 12 1x 7 42 1");
  }

  @ParameterizedTest
  @EnumSource
  void namesThatClashWithTheTablesOwnDoNoHarm(Compiler compiler) throws IOException {
    Project project = new Project(folder).compiler(compiler);
    List<String> names =
        List.of(
            "Object",
            "Override",
            "args.EntryTable",
            "args.Object",
            "args.String",
            "args.Throwable",
            "args.a$b",
            "args.row",
            "other.String",
            "name.String",
            "target.SuppressWarnings");
    for (String name : names) {
      String simpleName = name.substring(name.indexOf('.') + 1);
      project.add(name, "@InitCall public class " + simpleName + " { public void init() {} }");
    }
    project.add("z.Z", "public class Z { @InitCall public static void größe$1() {} }");

    project.compile().succeeded();

    assertThat(Boots.of(project.classes()))
        .hasSize(names.size() + 1)
        .containsAll(names.stream().map(name -> "6 " + name).toList())
        .endsWith("6 z.Z.größe$1");
  }

  @ParameterizedTest
  @EnumSource
  void usersTextStaysText(Compiler compiler) throws IOException {
    String literal =
        "\"a\\\"b\\\\ $L $$ */ \\\\u0022 \\n\\r\\t\\0"
            + "001 \\u2028\\u2029\\u0085\\f \\\\é 日本 \\ud83d\\ude00\"";
    String text = "a\"b\\ $L $$ */ \\u0022 \n\r\t\0" + "1 \u2028\u2029\u0085\f \\é 日本 😀";
    Project project =
        new Project(folder)
            .compiler(compiler)
            .add(
                "p.A",
                """
                class A {
                  static final String T = %s;
                  @Section(T) @Match({T, ":after"}) @ExportSymbol(value = T, namespace = T)
                  static final String VALUE = "found";
                  @InitCall static void start(@Symbol(value = T, namespace = T) String value) {}
                }"""
                    .formatted(literal));

    project.compile().succeeded();

    SectionEntry<String> entry =
        Boots.with(
            kernel -> kernel.section(text, String.class).match(text).orElseThrow(),
            project.classes());
    assertThat(entry.keys()).containsExactly(text, ":after");
    assertThat(Boots.of(project.classes())).containsExactly("6 p.A.start");
    assertThat(Boots.output(project).values())
        .allMatch(file -> file.chars().allMatch(c -> c < 128));
  }

  @ParameterizedTest
  @EnumSource
  void macrosNestAndCrossJarsAndADirectInitCallWins(Compiler compiler) throws IOException {
    Path macros =
        new Project(folder.resolve("macros"))
            .compiler(compiler)
            .add("m.Core", "@InitCall(level = 1) public @interface Core {}")
            .add(
                "m.Named",
                "@Section(value = \"names\", type = java.util.function.Supplier.class) @Match(\"any\") @Driver public @interface Named {}")
            .add("m.Driver", "@Core @Named public @interface Driver {}")
            .jar();
    Project plugin =
        new Project(folder.resolve("plugin"))
            .compiler(compiler)
            .dependsOn(macros)
            .add(
                "p.A",
                "@m.Driver class A implements java.util.function.Supplier<String> { void init() {} public String get() { return \"a\"; } }")
            .add("p.B", "class B { @m.Core @InitCall(level = 0) static void start() {} }");

    plugin.compile().succeeded();

    assertThat(Boots.of(macros, plugin.classes())).containsExactly("0 p.B.start", "1 p.A");
    Object value =
        Boots.with(
            kernel -> {
              kernel.boot();
              return kernel.section("names", Supplier.class).match("any").orElseThrow().get().get();
            },
            macros,
            plugin.classes());
    assertThat(value).isEqualTo("a");
  }

  @ParameterizedTest
  @EnumSource
  void theOrderOfAnnotationsMeansNothing(Compiler compiler) throws IOException {
    Project project =
        new Project(folder)
            .compiler(compiler)
            .add("p.Driver", "@InitCall @Section(\"s\") @Match(\"driver\") @interface Driver {}")
            .add("p.Bus", "@InitCall(level = 2) @Driver @Match(\"bus\") @interface Bus {}")
            .add("p.A", "@Bus @Driver class A { void init() {} }")
            .add("p.B", "@Driver @Bus class B { void init() {} }");
    project.compile().succeeded();

    assertThat(Boots.of(project.classes())).containsExactly("2 p.A", "2 p.B");
    List<SectionEntry<Object>> entries =
        Boots.with(kernel -> kernel.section("s", Object.class).entries(), project.classes());
    assertThat(entries.get(0).keys()).hasSize(2).isEqualTo(entries.get(1).keys());
  }

  @ParameterizedTest
  @EnumSource
  void inheritedMethodsAreSeenThroughTypeArguments(Compiler compiler) throws IOException {
    Project project =
        new Project(folder)
            .compiler(compiler)
            .add(
                "p.Base",
                "class Base<T extends CharSequence> { void init(@Symbol(\"text\") T text, @Symbol(\"more\") Optional<? extends T[]> more) {} }")
            .add("p.Bound", "@InitCall class Bound extends Base<String> {}")
            .add("p.Raw", "@InitCall class Raw<U> extends Base<String> {}")
            .add(
                "p.Values",
"""
class Values {
  interface Sink extends java.util.function.Consumer<Integer> { void accept(Integer number); }
  @ExportSymbol("text") static final String TEXT = "";
  @Section(value = "sinks", type = Sink.class) static void take(int number) {}
}""");
    project.compile().succeeded();

    assertThat(Boots.of(project.classes())).containsExactly("6 p.Bound", "6 p.Raw");
    assertThat(String.join("", Boots.output(project).values()))
        .contains(
            "\":import text\", \"java.lang.String\", \":import more\", \"[Ljava.lang.String;\"")
        .contains(
            "\":import text\", \"java.lang.CharSequence\", \":import more\", \"java.lang.Object\"");
  }

  @ParameterizedTest
  @EnumSource
  void moreEntriesThanAClassFileHoldsKeepTheirOrder(Compiler compiler) throws IOException {
    List<String> methods = IntStream.range(0, 3000).mapToObj(i -> "m" + (3000 - i)).toList();
    String body =
        methods.stream()
            .map(name -> "@InitCall static void " + name + "() {}\n")
            .collect(Collectors.joining());
    Project project = new Project(folder).compiler(compiler).add("p.A", "class A {" + body + "}");

    project.compile().succeeded();

    assertThat(Boots.of(project.classes()))
        .isEqualTo(methods.stream().map(name -> "6 p.A." + name).toList());
  }

  @ParameterizedTest
  @EnumSource
  void generatedCodeDrawsNoWarning(Compiler compiler) {
    Result result =
        new Project(folder)
            .compiler(compiler)
            .options(compiler == Compiler.JAVAC ? "-Xlint:all,-processing" : "-deprecation")
            .write(
                "p/A.java",
                """
                package p;
                import dev.initcall.annotations.*;
                public class A<T> {
                  interface Many { void take(String... all); }
                  @Deprecated(forRemoval = true) @InitCall static void old() {}
                  @Section(value = "many", type = Many.class) static void take(String... all) {}
                  @InitCall static void use(@Symbol("list") java.util.List<String> list) {}
                }
                @Deprecated @InitCall class Auxiliary { @Deprecated void init() {} }""")
            .compile();

    assertThat(result.succeeded().err()).isEmpty();
  }
}
