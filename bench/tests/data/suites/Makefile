bench old: hundred.o planted.o
	$(CXX) $^ -lbenchmark -o $@
