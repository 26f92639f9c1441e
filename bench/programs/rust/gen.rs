fn main() {
    let mut state: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut below = |bound: u64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 32) % bound
    };
    let n = 1 + below(8);
    let numbers: Vec<String> = (0..n).map(|_| below(1000000000).to_string()).collect();
    println!("{n}\n{}", numbers.join(" "));
}
