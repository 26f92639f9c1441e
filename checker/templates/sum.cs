// A placeholder: reads n and n numbers, and prints their sum.
using System;
using System.Linq;

class Program {
    static void Main() {
        var words = Console.In.ReadToEnd().Split(new char[0], StringSplitOptions.RemoveEmptyEntries);
        Console.WriteLine(words.Skip(1).Sum(word => long.Parse(word)));
    }
}
