import kotlin.random.Random

fun main(args: Array<String>) {
    val random = Random(args[0].toLong())
    val n = 1 + random.nextInt(8)
    println(n)
    println(List(n) { random.nextInt(1000000000) }.joinToString(" "))
}
