// Reads, writes, lists and locks files, and never leaves half of one.

#include "base/files.h"

#include "base/translate.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct Bytes bytes_of(const char *text) {
  return (struct Bytes){text, strlen(text)};
}

bool is_file(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_folder(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_exists(const char *path) {
  struct stat status;
  return lstat(path, &status) == 0;
}

double time_of_change(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? (double)status.st_mtim.tv_sec +
                                        (double)status.st_mtim.tv_nsec / 1e9
                                  : 0;
}

const char *base_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

char *folder_of(const char *path) {
  const char *slash = strrchr(path, '/');
  if (!slash)
    return format(".");
  return substring(path, slash == path ? 1 : (size_t)(slash - path));
}

char *absolute_path(const char *path) {
  char *absolute = realpath(path, NULL);
  if (!absolute)
    die(_("Cannot find %s: %s."), path, last_error());
  return absolute;
}

char *read_bytes(const char *path, size_t limit, size_t *length) {
  struct stat status;
  if (stat(path, &status) != 0)
    return NULL;
  if (!S_ISREG(status.st_mode) || (size_t)status.st_size > limit) {
    errno = S_ISREG(status.st_mode)   ? EFBIG
            : S_ISDIR(status.st_mode) ? EISDIR
                                      : EINVAL;
    return NULL;
  }
  FILE *file = fopen(path, "rbe");
  if (!file)
    return NULL;
  char *bytes = allocate((size_t)status.st_size + 1);
  *length = fread(bytes, 1, (size_t)status.st_size, file);
  bool failed = ferror(file);
  fclose(file);
  return failed ? NULL : bytes;
}

struct Bytes must_read(const char *path) {
  struct Bytes bytes = {0};
  bytes.start = read_bytes(path, (size_t)-1, &bytes.length);
  if (!bytes.start)
    die(_("Cannot read %s: %s."), printable(path), last_error());
  return bytes;
}

char *read_text(const char *path) {
  size_t length = 0;
  char *text = read_bytes(path, (size_t)-1, &length);
  for (size_t i = 0; text && i < length; i++)
    if (text[i] == '\0')
      text[i] = '\1';
  return text;
}

static void replace_file(const char *path, struct Bytes bytes, mode_t mode) {
  make_folders(folder_of(path));
  char *draft = format("%s/.draft-%d", folder_of(path), (int)getpid());
  FILE *file =
      fdopen(open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode), "w");
  if (!file || fwrite(bytes.start, 1, bytes.length, file) != bytes.length ||
      fclose(file) != 0 || rename(draft, path) != 0) {
    int cause = errno;
    unlink(draft);
    errno = cause;
    die(_("Cannot write %s: %s."), path, last_error());
  }
}

void write_bytes(const char *path, struct Bytes bytes) {
  replace_file(path, bytes, 0666);
}

void write_text(const char *path, const char *text) {
  write_bytes(path, bytes_of(text));
}

void write_program(const char *path, struct Bytes bytes) {
  replace_file(path, bytes, 0777);
}

void make_folders(const char *path) {
  if (is_folder(path))
    return;
  if (!same(folder_of(path), path))
    make_folders(folder_of(path));
  if (mkdir(path, 0777) != 0 && !(errno == EEXIST && is_folder(path)))
    die(_("Cannot make the folder %s: %s."), path, last_error());
}

static int remove_entry(const char *path, const struct stat *status, int type,
                        struct FTW *walk) {
  (void)status, (void)type, (void)walk;
  return remove(path);
}

void remove_tree(const char *path) {
  if (nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS) != 0 &&
      errno != ENOENT)
    die(_("Cannot remove %s: %s."), path, last_error());
}

Strings list_folder(const char *path) {
  Strings names = {0};
  struct dirent **entries = NULL;
  int count = scandir(path, &entries, NULL, alphasort);
  for (int i = 0; i < count; i++)
    if (entries[i]->d_name[0] != '.')
      APPEND(names, entries[i]->d_name);
  return names;
}

int lock_file(const char *path) {
  make_folders(folder_of(path));
  int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (fd < 0 || flock(fd, LOCK_EX) != 0)
    die(_("Cannot lock %s: %s."), path, last_error());
  return fd;
}

Strings program_folders(void) {
  const char *search = getenv("PATH");
  return split(search ? search : "/usr/bin:/bin", ':');
}

const char *temporary_folder(void) {
  const char *folder = getenv("TMPDIR");
  return folder && *folder ? folder : "/tmp";
}

char *find_program(const char *name) {
  if (contains(name, "/"))
    return access(name, X_OK) == 0 ? format("%s", name) : NULL;
  Strings folders = program_folders();
  EACH(folder, folders) {
    char *path = format("%s/%s", **folder ? *folder : ".", name);
    if (is_file(path) && access(path, X_OK) == 0)
      return path;
  }
  return NULL;
}
