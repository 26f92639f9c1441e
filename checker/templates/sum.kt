// A placeholder: reads n and n numbers, and prints their sum.
fun main() {
    readLine()
    println(readLine()!!.trim().split(" ").map { it.toLong() }.sum())
}
