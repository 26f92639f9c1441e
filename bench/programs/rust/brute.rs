fn main() {
    let line = std::io::stdin().lines().nth(1).unwrap().unwrap();
    let mut sum = 0;
    for word in line.split_whitespace() {
        sum += word.parse::<i64>().unwrap();
    }
    println!("{sum}");
}
