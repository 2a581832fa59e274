package shop

import dev.initcall.annotations.InitCall

@InitCall(level = 7)
class Prices {
  def init(): Unit = println(Prices.all.sum)
}

object Prices {
  val all: List[Int] = List(1, 2)

  @InitCall(level = 8)
  def publish(): Unit = println(all)
}
