package shop

import dev.initcall.annotations.InitCall

@InitCall(level = 4)
class Till {
    fun init() = listOf(1, 2).map { it * 2 }.forEach(::println)
}
