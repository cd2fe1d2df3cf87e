CFLAGS = -O2

libtally.a: src/tally.o
	ar rc $@ $^

shared:
	$(CC) $(CFLAGS) -fPIC -shared -Wl,-soname,libtally.so src/tally.c -o libtally.so

# A library that only passes each call on to another.
outer:
	$(CC) $(CFLAGS) -g -fPIC -shared -Dtally=inner src/tally.c -o libinner.so
	echo 'long inner(void *); long tally(void *p) { return inner(p); }' >outer.c
	$(CC) $(CFLAGS) -fPIC -shared outer.c -L. -linner -Wl,-rpath,'$$ORIGIN' -o libouter.so
