// Unpacks an archive with libarchive, within limits on size and on paths.

#include "course/download/unpack.h"

#include "base/files.h"
#include "base/sentences.h"
#include "course/common/encoding.h"
#include "grading/answer.h"

#include <archive.h>
#include <archive_entry.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <locale.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
  MEGABYTE = 1 << 20,
  LARGEST_ARCHIVE = 1024 * MEGABYTE,
  LARGEST_CONTENTS = 256 * MEGABYTE,
  MOST_ENTRIES = 20000,
  LONGEST_NAME = 250,
  LONGEST_PATH = 1000,
};

struct Refusal {
  const char *path;
  const char *why;
};
static LIST_OF(struct Refusal) refusals;

struct Allowance student_allowance(void) {
  return (struct Allowance){LARGEST_CONTENTS, MOST_ENTRIES};
}

const char *archive_stem(const char *name) {
  Strings ending =
      match(lower_case(name), "\\.(zip|7z|rar|tar|tgz|tar\\.(gz|bz2|xz|zst))$");
  return ending.count ? substring(name, strlen(name) - strlen(ending.items[0]))
                      : NULL;
}

bool may_be_source(const char *name) {
  return match(lower_case(name), "\\.([cmh]|cc|cpp|cxx|mm|txt)$").count > 0;
}

static const char *too_large(long long limit) {
  return limit < MEGABYTE ? SENTENCE("{1} is larger than {2} KB.", "{1}",
                                     format("%lld", limit / 1024))
                          : SENTENCE("{1} is larger than {2} MB.", "{1}",
                                     format("%lld", limit / MEGABYTE));
}

static const char *unreadable(struct archive *reader) {
  const char *cause = archive_error_string(reader);
  return cause ? SENTENCE("{1} cannot be unpacked ({2}).", "{1}",
                          printable(cause))
               : N_("{1} cannot be unpacked (it is damaged).");
}

// Makes the folders on the way to an entry, and returns its path. A name that
// tries to leave is cut short there, and so stays with whoever sent it.
static const char *place_for(const char *folder, const char *name,
                             const char **refusal) {
  const char *path = folder;
  // In GBK and its like, half of a character can be the byte of a backslash.
  Strings steps =
      split(is_utf8(name) ? replace_all(name, "\\", "/") : name, '/');
  EACH(step, steps) {
    bool escapes = same(*step, "..") || (!**step && step == steps.items);
    if (!escapes && (!**step || same(*step, ".")))
      continue;
    mkdir(path, 0700);
    if (escapes || strlen(path) - strlen(folder) > LONGEST_PATH) {
      *refusal =
          SENTENCE(escapes ? N_("{1} has a path that leaves the archive ({2}).")
                           : N_("{1} has a path that is too long ({2})."),
                   "{1}", printable(shorten(name, 80)));
      return format("%s/entry %zu", path, refusals.count + 1);
    }
    path = format("%s/%.*s", path, LONGEST_NAME, *step);
  }
  return path;
}

struct Unpacking {
  struct archive *reader;
  const char *folder;
  struct Allowance *allowance;
  const char *failure; // why the rest of the archive cannot be had
};

// Returns NULL, or why the file is refused.
static const char *copy_contents(struct Unpacking *unpacking, int file,
                                 long long limit) {
  static char chunk[1 << 16];
  long long copied = 0;
  for (la_ssize_t length;
       (length = archive_read_data(unpacking->reader, chunk, sizeof chunk));) {
    if (length < 0)
      return unpacking->failure = unreadable(unpacking->reader);
    if ((unpacking->allowance->bytes -= length) < 0)
      return unpacking->failure =
                 SENTENCE("{1} unpacks to more than {2} MB.", "{1}",
                          format("%d", LARGEST_CONTENTS / MEGABYTE));
    if ((copied += length) > limit)
      return too_large(limit);
    if (write(file, chunk, (size_t)length) != length)
      die("Cannot unpack a submission: %s.", strerror(errno));
  }
  return NULL;
}

static void unpack_entry(struct Unpacking *unpacking,
                         struct archive_entry *entry) {
  const char *name = archive_entry_pathname(entry);
  const char *refusal = name ? NULL : N_("{1} has a name that cannot be read.");
  const char *path =
      place_for(unpacking->folder, name ? name : "nameless", &refusal);
  if (!refusal && archive_entry_filetype(entry) == AE_IFDIR) {
    mkdir(path, 0700);
    return;
  }
  if (archive_entry_symlink(entry) || archive_entry_hardlink(entry))
    refusal = IS_A_LINK;
  else if (!refusal && archive_entry_filetype(entry) != AE_IFREG)
    refusal = N_("{1} is not an ordinary file.");

  int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  if (file < 0 && errno != ENOTDIR && errno != EISDIR)
    die("Cannot unpack a submission: %s.", strerror(errno));
  if (file < 0)
    return; // a file and a folder with one name: the first stays
  if (!refusal && archive_stem(path))
    refusal = copy_contents(unpacking, file, LARGEST_ARCHIVE);
  else if (!refusal && may_be_source(path))
    refusal = copy_contents(unpacking, file, LARGEST_ANSWER);
  struct timespec changed = {.tv_sec = archive_entry_mtime(entry)};
  futimens(file, (struct timespec[]){changed, changed});
  close(file);
  if (refusal)
    APPEND(refusals, (struct Refusal){path, refusal});
}

// Not every format that libarchive knows: an mtree file names files to read.
static struct archive *new_reader(void) {
  struct archive *reader = archive_read_new();
  archive_read_support_filter_gzip(reader);
  archive_read_support_filter_bzip2(reader);
  archive_read_support_filter_xz(reader);
  archive_read_support_filter_zstd(reader);
  archive_read_support_format_zip(reader);
  archive_read_support_format_tar(reader);
  archive_read_support_format_7zip(reader);
  archive_read_support_format_rar(reader);
  archive_read_support_format_rar5(reader);
  return reader;
}

static const char *unpack_entries(struct Unpacking unpacking) {
  struct archive_entry *entry = NULL;
  while (!unpacking.failure) {
    int status = archive_read_next_header(unpacking.reader, &entry);
    if (status == ARCHIVE_EOF)
      break;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
      return unreadable(unpacking.reader);
    if (unpacking.allowance->entries-- <= 0)
      return SENTENCE("{1} holds more than {2} files.", "{1}",
                      format("%d", MOST_ENTRIES));
    unpack_entry(&unpacking, entry);
  }
  return unpacking.failure;
}

static const char *unpack_with(const char *archive, const char *folder,
                               struct Allowance *allowance,
                               const char *code_page) {
  make_folders(folder);
  // libarchive gives names in the locale's encoding.
  setlocale(LC_CTYPE, "C.UTF-8");
  struct archive *reader = new_reader();
  bool opened =
      (!code_page || archive_read_set_format_option(reader, "zip", "hdrcharset",
                                                    code_page) == 0) &&
      archive_read_open_filename(reader, archive, 1 << 16) == 0;
  const char *refusal =
      opened
          ? unpack_entries((struct Unpacking){reader, folder, allowance, NULL})
          : unreadable(reader);
  archive_read_free(reader);
  setlocale(LC_CTYPE, "C");
  return refusal;
}

const char *unpack(const char *archive, const char *folder,
                   struct Allowance *allowance) {
  return unpack_with(archive, folder, allowance, NULL);
}

const char *unpack_download(const char *archive, const char *folder,
                            const char *code_page) {
  return unpack_with(archive, folder, &(struct Allowance){LLONG_MAX, LONG_MAX},
                     code_page);
}

const char *refusal_of(const char *path) {
  EACH(refusal, refusals) {
    if (same(refusal->path, path))
      return refusal->why;
  }
  struct stat status;
  if (lstat(path, &status) == 0 && S_ISLNK(status.st_mode))
    return IS_A_LINK;
  if (access(path, R_OK) != 0)
    return SENTENCE("{1} cannot be read ({2}).", "{1}", strerror(errno));
  return is_file(path) || is_folder(path) ? NULL
                                          : N_("{1} is not an ordinary file.");
}

static int is_somebodys(const struct dirent *entry) {
  const char *name = entry->d_name;
  if (*name == '.') // but a name on Moodle may start so
    return name[1] != '_' && contains(name, "_assignsubmission_");
  return !same(name, "__MACOSX") && !same(name, "Thumbs.db") &&
         !same(name, "desktop.ini");
}

Strings entries_of(const char *folder) {
  Strings names = {0};
  struct dirent **entries = NULL;
  int count = scandir(folder, &entries, is_somebodys, alphasort);
  for (int i = 0; i < count; i++)
    APPEND(names, entries[i]->d_name);
  return names;
}
