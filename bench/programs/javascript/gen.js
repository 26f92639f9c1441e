let state = 1 + (Number(process.argv[2]) % 2147483646);
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
const n = 1 + below(8);
console.log(`${n}\n${Array.from({ length: n }, () => below(1000000000)).join(" ")}`);
