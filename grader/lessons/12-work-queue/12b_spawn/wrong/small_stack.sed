# fails: runs each block on a thread of its own
# says: 512 KB of stack
s/^  if (pthread_create(thread, NULL,/  pthread_attr_t small;\n  pthread_attr_init(\&small);\n  pthread_attr_setstacksize(\&small, 1 << 18);\n  if (pthread_create(thread, \&small,/
