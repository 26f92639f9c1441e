const lines = [];
const input = require("readline").createInterface({ input: process.stdin });
input.on("line", (line) => lines.push(line));
input.on("close", () => {
  let sum = 0;
  for (const word of lines[1].trim().split(" ")) sum += Number(word);
  console.log(sum);
});
