plugins {
    kotlin("jvm") version "2.4.21"
    id("dev.initcall") version "0.3.0"
    groovy
    scala
}

repositories {
    mavenLocal { content { includeGroup("dev.initcall") } }
    mavenCentral()
}

dependencies {
    implementation("org.apache.groovy:groovy:4.0.29")
    implementation("org.scala-lang:scala-library:2.13.16")
}

initcall { compileConfig = file("build.config") }
tasks.compileJava { options.compilerArgs.add("-Ainitcall.index=shop.Entity") }

tasks.register<JavaExec>("runJar") {
    classpath(tasks.jar, configurations.runtimeClasspath)
    mainClass = "shop.Main"
}

tasks.register<JavaExec>("runWithTests") {
    classpath = sourceSets.test.get().runtimeClasspath
    mainClass = "shop.Main"
}
