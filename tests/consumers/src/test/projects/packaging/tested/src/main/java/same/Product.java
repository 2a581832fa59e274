package same;

import dev.initcall.annotations.*;

@InitCall
class Product {
  void init() {}
}
