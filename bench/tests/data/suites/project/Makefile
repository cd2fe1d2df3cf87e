bench: bench.o
