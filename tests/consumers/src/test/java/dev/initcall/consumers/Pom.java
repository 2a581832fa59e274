package dev.initcall.consumers;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.xml.sax.InputSource;

/** The POM of one of this project's modules. */
record Pom(Path folder) {
  /** This module and all the modules under it. */
  Stream<Pom> withModules() {
    return Stream.concat(
        Stream.of(this),
        modules().stream().flatMap(name -> new Pom(folder.resolve(name)).withModules()));
  }

  /** The text of a child of {@code project}, or an empty string. */
  String text(String element) {
    return evaluate("/*/*[local-name()='" + element + "']");
  }

  /** The value that this POM, or else the nearest of its parents, gives a property. */
  String property(String name) {
    String value = evaluate("/*/*[local-name()='properties']/*[local-name()='" + name + "']");
    if (!value.isEmpty() || text("parent").isEmpty()) {
      return value;
    }
    String path = evaluate("/*/*[local-name()='parent']/*[local-name()='relativePath']");
    Path parent = folder.resolve(path.isEmpty() ? ".." : path).normalize();
    return new Pom(parent.endsWith("pom.xml") ? parent.getParent() : parent).property(name);
  }

  String artifactId() {
    return text("artifactId");
  }

  boolean hasJar() {
    return !text("packaging").equals("pom");
  }

  /** Unless told otherwise, shading publishes a POM that lacks the shaded dependencies. */
  Path publishedFile() {
    boolean reduced =
        !evaluate("//*[local-name()='artifactId'][.='maven-shade-plugin']").isEmpty()
            && hasJar()
            && !evaluate("//*[local-name()='createDependencyReducedPom']").equals("false");
    return folder.resolve(reduced ? "dependency-reduced-pom.xml" : "pom.xml");
  }

  private List<String> modules() {
    String profile = "/*/*/*[*[local-name()='id']='" + System.getProperty("modules.profile") + "']";
    String modules = "((/* | " + profile + ")/*[local-name()='modules']/*)";
    return IntStream.rangeClosed(1, Integer.parseInt(evaluate("count(" + modules + ")")))
        .mapToObj(i -> evaluate(modules + "[" + i + "]"))
        .toList();
  }

  private String evaluate(String expression) {
    InputSource source = new InputSource(folder.resolve("pom.xml").toUri().toString());
    try {
      return XPathFactory.newDefaultInstance().newXPath().evaluate(expression, source).strip();
    } catch (XPathExpressionException e) {
      throw new IllegalStateException("cannot read the POM in " + folder, e);
    }
  }
}
