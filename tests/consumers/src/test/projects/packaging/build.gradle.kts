buildscript {
    repositories { mavenCentral() }
    dependencies { classpath("com.gradleup.shadow:shadow-gradle-plugin:9.2.2") }
}

subprojects {
    apply(plugin = "java-library")
    repositories {
        mavenLocal()
        mavenCentral()
    }
    dependencies {
        "implementation"("dev.initcall:initcall-annotations:0.3.0")
        "annotationProcessor"("dev.initcall:initcall-processor:0.3.0")
        if (name != "one") "api"(project(":one"))
    }
}

project(":two") {
    tasks.withType<JavaCompile> { options.compilerArgs.add("-Ainitcall.index=plug.one.Command.Entity") }
}

project(":app") {
    apply(plugin = "com.gradleup.shadow")
    dependencies {
        "implementation"("dev.initcall:initcall-core:0.3.0")
        "runtimeOnly"(project(":two"))
        "runtimeOnly"(project(":three"))
    }
}
