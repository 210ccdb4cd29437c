# fails: runs each block on a thread of its own
# says: EPERM
s/#include <pthread.h>/#include <errno.h>\n&/
s/copy) == 0)/copy) != EAGAIN)/
