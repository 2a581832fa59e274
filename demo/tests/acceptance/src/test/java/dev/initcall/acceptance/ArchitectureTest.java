package dev.initcall.acceptance;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(file -> !file.contains("/testkit/") && !file.contains("/shaded/"))
          .importPackages("dev.initcall");

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void theRuntimeIsLayered() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("walkers")
        .definedBy("dev.initcall")
        .layer("link")
        .definedBy("dev.initcall.link")
        .layer("tables")
        .definedBy("dev.initcall.table", "dev.initcall.internal.scan")
        .layer("rules")
        .definedBy("dev.initcall.rules")
        .layer("processor")
        .definedBy("dev.initcall.processor..")
        .whereLayer("walkers")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("processor")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("link")
        .mayOnlyBeAccessedByLayers("walkers")
        .whereLayer("tables")
        .mayOnlyBeAccessedByLayers("walkers", "link")
        .check(PRODUCT);
  }

  @Test
  void theProcessorReadsModelsAndWrites() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("rounds")
        .definedBy("dev.initcall.processor")
        .layer("read")
        .definedBy("dev.initcall.processor.read")
        .layer("write")
        .definedBy("dev.initcall.processor.write")
        .whereLayer("read")
        .mayOnlyBeAccessedByLayers("rounds")
        .whereLayer("write")
        .mayOnlyBeAccessedByLayers("rounds")
        .check(PRODUCT);
    noClasses()
        .that()
        .resideInAPackage("dev.initcall.internal.rules..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javax..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheScanUsesClassGraph() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.initcall.internal.scan")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.github.classgraph..")
        .check(PRODUCT);
  }
}
