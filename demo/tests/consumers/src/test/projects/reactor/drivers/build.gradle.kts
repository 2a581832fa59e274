plugins {
    id("dev.initcall") version "0.2.0"
}

initcall { compileConfig = file("build.config") }
