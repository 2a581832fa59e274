plugins {
    id("dev.initcall") version "0.3.0"
}

dependencies {
    implementation(project(":drivers"))
    runtimeOnly(project(":legacy"))
}

initcall {
    config.from("site.config")
    order = file("link-order.txt")
    provide.add("site=java.lang.String")
    serviceTypes.add("java.lang.Runnable")
    modules.from("addon.jar")
    share.add("drivers")
    mainClass = "app.Main"
    jvmOptions.add("-Dsite=north")
}
