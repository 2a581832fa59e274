plugins { java }

repositories {
    mavenLocal { content { includeGroup("dev.initcall") } }
    mavenCentral()
}

dependencies {
    implementation("dev.initcall:initcall-core:0.3.0")
    annotationProcessor("dev.initcall:initcall-processor:0.3.0")
}

val initcallTool = configurations.create("initcallTool")
dependencies { initcallTool("dev.initcall:initcall-tool:0.3.0") }

val initcallCheck = tasks.register<JavaExec>("initcallCheck") {
    val application = sourceSets.main.get().runtimeClasspath
    inputs.files(application)
    classpath = initcallTool
    mainClass = "dev.initcall.tool.Main"
    argumentProviders.add { listOf("check", "--class-path", application.filter { it.exists() }.asPath) }
}
tasks.check { dependsOn(initcallCheck) }
