// The runner's side of a fork server (harness/fork_server.c). Only the runner's
// own files use this.

#ifndef SERVER_H
#define SERVER_H

#include "runner/program.h"

// Foundation and the runtime, which valgrind's server loads once for all
// answers in Objective-C.
#define SHARED_FOUNDATION "lib/shared-foundation.so"

struct Server {
  pid_t process; // 0 unless it is running
  pid_t client;  // a child of the client must not share its pipes
  bool ready, has_foundation;
  bool is_borrowed; // its process is another's to end
  int requests, replies, log;
  int outputs[FD_FACTS + 1];
};

// Starts one process, which becomes `count` servers: one or two. Returns at
// once.
void server_start(struct Server *servers, int count, struct Command command);

void server_stop(struct Server *server);

// Waits until it can take a module. If it ends instead, stops it and gives what
// it wrote; otherwise NULL.
const char *server_await(struct Server *server);

// Runs a module, and fills in its ending, its output and valgrind's log.
// If the server is lost, stops it and gives ENDING_DISTURBED.
void server_run(struct Server *server, const struct Program *program,
                struct Record *record);

// link.c: the server that has this sanitizer; NULL where clang has none.
const char *sanitized_server(enum Tool tool);

#endif
