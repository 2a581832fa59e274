plugins {
    id("dev.initcall") version "0.3.0"
}

initcall { compileConfig = file("build.config") }
