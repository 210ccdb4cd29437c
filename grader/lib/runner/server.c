// Starts a fork server, sends it a module, and collects the run.

#include "runner/server.h"

#include "base/translate.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

// The server keeps its own limits. This one is for a server that has stalled.
enum { SILENT_SECONDS = 180 };

// `files` receives the server's own ends.
static void open_channels(struct Server *server, int files[FDS_PER_CLIENT]) {
  int requests[2];
  int replies[2];
  int log[2];
  make_pipe(requests);
  make_pipe(replies);
  make_pipe(log);
  // Room for the warm-up's log, which is not read until the first run.
  fcntl(log[0], F_SETPIPE_SZ, 1 << 20);
  *server = (struct Server){.client = getpid(),
                            .requests = requests[1],
                            .replies = replies[0],
                            .log = log[0]};
  files[STDIN_FILENO] = requests[0];
  files[FD_REPLIES] = replies[1];
  files[FD_LOG] = log[1];
  for (int n = STDOUT_FILENO; n <= FD_FACTS; n++) {
    files[n] = server->outputs[n] = memory_file(NO_BYTES);
    fcntl(server->outputs[n], F_SETFL, O_APPEND);
  }
}

void server_start(struct Server *servers, int count, struct Command command) {
  signal(SIGPIPE, SIG_IGN);
  for (ptrdiff_t i = 0; i < count; i++)
    open_channels(&servers[i], &command.files[i * FDS_PER_CLIENT]);
  pid_t process = start_command(&command);
  for (ptrdiff_t i = 0; i < count; i++) {
    const int *files = &command.files[i * FDS_PER_CLIENT];
    close(files[STDIN_FILENO]);
    close(files[FD_REPLIES]);
    close(files[FD_LOG]);
    servers[i].process = process;
    servers[i].is_borrowed = i > 0;
  }
}

void server_stop(struct Server *server) {
  if (!server->is_borrowed) {
    kill(server->process, SIGKILL);
    wait_for(server->process);
  }
  close(server->requests);
  close(server->replies);
  close(server->log);
  for (int n = STDOUT_FILENO; n <= FD_FACTS; n++)
    close(server->outputs[n]);
  server->process = 0;
}

// Reads the log until the reply comes. False if it never does.
static bool await_reply(const struct Server *server, struct ServerReply *reply,
                        struct LogReader *log) {
  struct pollfd sources[] = {{server->log, POLLIN, 0},
                             {server->replies, POLLIN, 0}};
  for (int waits = 0; waits < SILENT_SECONDS;) {
    if (poll(sources, 2, 1000) <= 0) {
      waits++;
      continue;
    }
    if (!sources[0].revents)
      return read(server->replies, reply, sizeof *reply) == sizeof *reply;
    if (!log_read(log, server->log))
      sources[0].fd = -1;
    // To be woken for each line would take longer than to read it.
    poll(&sources[1], 1, 4);
  }
  return false;
}

static bool ask(const struct Server *server, const struct Program *program,
                const char *module) {
  struct ServerRequest request = {.cpu_seconds = program->cpu_seconds};
  if (strlen(module) >= sizeof request.module)
    die(_("This path is too long: %s"), module);
  snprintf(request.module, sizeof request.module, "%s", module);
  snprintf(request.argument, sizeof request.argument, "%s",
           join(program->arguments, " "));
  for (int n = STDOUT_FILENO; n <= FD_FACTS; n++)
    if (ftruncate(server->outputs[n], 0) != 0)
      die(_("Cannot empty a program's output: %s."), last_error());
  return write(server->requests, &request, sizeof request) == sizeof request;
}

const char *server_await(struct Server *server) {
  if (server->ready)
    return NULL;
  // What it did to warm up is no part of any run.
  struct LogReader *reader = log_begin((UserFiles){0});
  server->ready = await_reply(server, &(struct ServerReply){0}, reader);
  struct Log log = log_end(reader);
  log_free_ledger(&log);
  if (server->ready)
    return NULL;
  const char *complaint =
      format("%s%s%s", read_descriptor(server->outputs[STDOUT_FILENO]),
             read_descriptor(server->outputs[STDERR_FILENO]), log.text);
  server_stop(server);
  return complaint;
}

void server_run(struct Server *server, const struct Program *program,
                struct Record *record) {
  const char *complaint = server_await(server);
  if (complaint) {
    record->ending = ENDING_DISTURBED;
    record->out = record->facts = "";
    record->err = complaint;
    record->log = (struct Log){.text = ""};
    return;
  }
  struct ServerReply reply = {0};
  struct LogReader *log = log_begin(files_of(program->sources.items));
  bool replied =
      ask(server, program, record->path) && await_reply(server, &reply, log);
  record->ending = replied ? reply.ending : ENDING_DISTURBED;
  record->detail = reply.detail;
  record->log = log_end(log);
  record->out = read_descriptor(server->outputs[STDOUT_FILENO]);
  record->err = read_descriptor(server->outputs[STDERR_FILENO]);
  record->facts = read_descriptor(server->outputs[FD_FACTS]);
  if (!replied)
    server_stop(server);
}
