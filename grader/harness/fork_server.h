// How the runner talks to the fork server (fork_server.c).

#ifndef FORK_SERVER_H
#define FORK_SERVER_H

// The server's descriptors, beyond stdin for requests, stdout and stderr.
enum { FD_FACTS = 3, FD_REPLIES = 4, FD_LOG = 5 };

// A second client's descriptors, if there is one, follow the first's. valgrind
// must then open FD_LOG afresh in each process.
enum { FDS_PER_CLIENT = FD_LOG + 1 };

// The most that a program may write to each of stdout, stderr and facts, and
// the most memory that it may have.
enum { OUTPUT_LIMIT = 1 << 20, MEMORY_LIMIT = 512 << 20 };

enum Ending {
  ENDING_NOT_RUN,  // also the server's first reply, which is about no program
  ENDING_FINISHED, // main returned
  ENDING_EXITED,   // it left early; `detail` is its status
  ENDING_CRASHED,  // `detail` is the signal
  ENDING_LOOPED,   // it used up its processor time
  ENDING_STUCK,    // it went on waiting for something
  ENDING_FLOODED,  // it reached OUTPUT_LIMIT
  ENDING_OUT_OF_MEMORY,
  // These two never reach a record.
  ENDING_UNLOADED,  // the module could not be loaded
  ENDING_DISTURBED, // the machine would not let it run
};

// Each is smaller than PIPE_BUF, and so arrives whole.
struct ServerRequest {
  char module[3072];
  char argument[64];
  int cpu_seconds;
};

struct ServerReply {
  enum Ending ending;
  int detail;
};

// The server's arguments are libraries. Before its first reply it loads them in
// order, and calls this function in the last.
void warm_up_library(void);

#endif
