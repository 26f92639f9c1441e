fun main() {
    val input = System.`in`.bufferedReader()
    input.readLine()
    var sum = 0L
    for (word in input.readLine().trim().split(" ")) sum += word.toLong()
    println(sum)
}
