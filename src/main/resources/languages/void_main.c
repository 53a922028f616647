/*
 * Linked into a C program whose main is void, as many textbooks write it. Its exit code would be
 * whatever the last call left in a register.
 */
void __real_main(int count, char **arguments, char **environment);

int __wrap_main(int count, char **arguments, char **environment) {
  __real_main(count, arguments, environment);
  return 0;
}
