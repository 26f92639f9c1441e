# A placeholder: reads n and n numbers, and prints their sum.
puts $stdin.read.split.drop(1).sum(&:to_i)
