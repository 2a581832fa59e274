plugins {
    id("dev.initcall") version "0.3.0"
}

repositories {
    mavenLocal { content { includeGroup("dev.initcall") } }
    mavenCentral()
}
