package kt

import dev.initcall.Registry
import dev.initcall.annotations.*

@InitCall
class Usb {
    fun init(@Symbol("name") name: String) = println("class, $name")

    companion object {
        @JvmStatic @InitCall(level = 3) fun early() = println("companion")
    }
}

object Clocks {
    @JvmField @ExportSymbol("name") val NAME: String = "symbol"

    @JvmStatic @InitCall(level = InitLevel.CORE) fun start() = println("object")
}

@InitCall(level = 7, needs = [Usb::class])
fun late() = println("top level")

@Section(value = "tasks", type = Runnable::class)
fun task() = println("function")

fun main() {
    Registry.runAll().throwIfFailed()
    Registry.section("tasks", Runnable::class.java).forEach(Runnable::run)
}
