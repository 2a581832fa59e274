package shop

import dev.initcall.annotations.InitCall

@InitCall(level = 6)
class Report {
    void init() {
        ['sales', 'stock'].each { println "reporting $it" }
    }
}
