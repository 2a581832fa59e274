package shop

import dev.initcall.annotations.*

@InitCall(level = 1)
@ExportSymbol
object Stock {
    fun init() = println("counting the stock")
}

@InitCall(level = 3)
fun open(@Symbol stock: Stock) = println("selling from $stock")

@InitCall(level = 3)
@IfConfig("CONFIG_CARDS")
fun acceptCards() = println("cards are welcome")

@Entity
data class Order(val number: Int)
