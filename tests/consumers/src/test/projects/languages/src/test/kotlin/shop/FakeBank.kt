package shop

import dev.initcall.annotations.*

@InitCall(level = 9)
class FakeBank(@Symbol val stock: Stock)
