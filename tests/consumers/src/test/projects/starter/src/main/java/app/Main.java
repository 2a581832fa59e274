package app;

import dev.initcall.Registry;

public class Main {
  public static void main(String[] args) {
    Registry.runAll().results().forEach(each -> System.out.println(each.levelName() + " " + each.name() + " " + each.outcome()));
  }

  @Override
  public String toString() {
    return "An annotation with source retention must not cost Gradle its incremental builds.";
  }
}
