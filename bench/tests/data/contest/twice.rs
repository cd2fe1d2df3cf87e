fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    println!("{}", 2 * line.parse::<i32>().unwrap());
}
