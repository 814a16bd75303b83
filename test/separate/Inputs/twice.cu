// Has device code, and nothing for the host to register.
__attribute__((device)) int twice(int X) { return 2 * X; }
