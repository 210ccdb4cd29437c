# fails: runs each block on a thread of its own
# says: does not wait for the thread
s/^    return true;/    return pthread_join(*thread, NULL) == 0;/
