CFLAGS = -O2

libtally.a: src/tally.o
	ar rc $@ $^

shared:
	$(CC) $(CFLAGS) -fPIC -shared -Wl,-soname,libtally.so src/tally.c -o libtally.so
