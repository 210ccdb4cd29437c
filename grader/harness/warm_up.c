// Has the fork server use the parts of libc that nearly every answer will.
//
// valgrind translates each piece of code when it first runs, and that is most
// of the time that an answer takes. A child inherits the server's translations,
// so what runs here is translated once, and not once for each answer.
//
// Whatever is left allocated here would be every answer's leak.

#include "statics.h"

#include <alloca.h>
#include <dlfcn.h>
#include <pthread.h>
#include <search.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/valgrind.h>

// valgrind calls this as each program ends, to free what libc has kept.
__attribute__((weak)) void __libc_freeres(void);

enum { MOST_IMAGES = 16 };
struct Images {
  struct Region statics[MOST_IMAGES];
  int count;
};

static int add_image(struct dl_phdr_info *image, size_t size, void *list) {
  (void)size;
  struct Images *images = list;
  struct Region statics = statics_of(image);
  if (size_of_region(&statics))
    images->statics[images->count++] = statics;
  return images->count == MOST_IMAGES;
}

// That is a fifth of a short run. It works only once, so its effects are
// undone. They can be, because nothing has been allocated yet that it could
// free.
static void use_final_tidying(void) {
  struct Images images = {0};
  if (!__libc_freeres || dl_iterate_phdr(add_image, &images))
    return;
  for (int i = 0; i < images.count; i++)
    save_region(&images.statics[i], alloca(size_of_region(&images.statics[i])));
  __libc_freeres();
  for (int i = 0; i < images.count; i++)
    restore_region(&images.statics[i]);
}

static int compare(const void *a, const void *b) { return strcmp(a, b); }

static void use_memory_and_trees(void) {
  enum { KEYS = 64 };
  void *tree = NULL;
  char key[8];
  for (int i = 0; i < 3 * KEYS; i++) {
    snprintf(key, sizeof key, "%d", i * i % KEYS + i % 3);
    char **found = tfind(key, &tree, compare);
    char *copy = found ? *found : strdup(key);
    if (found)
      tdelete(key, &tree, compare);
    if (found || !tsearch(copy, &tree, compare))
      free(copy);
  }
  tdestroy(tree, free);
  void *memory = NULL;
  if (posix_memalign(&memory, 16, 48) == 0)
    free(memory);
  free(reallocarray(calloc(1, 8), 4, 8));
}

static void use_stdio(void) {
  char *text = NULL;
  size_t length = 0;
  FILE *memory = open_memstream(&text, &length);
  if (!memory)
    return;
  fprintf(memory, "%s %d %ld %zu %#x %#lx %c %.*s %lld", "", -1, 2L, length, 3U,
          4UL, 'c', 2, "text", 5LL);
  fputs("text", memory);
  fputc('\n', memory);
  fclose(memory);
  FILE *nowhere = fopen("/dev/null", "we");
  if (nowhere) {
    setvbuf(nowhere, NULL, _IOLBF, 0);
    fprintf(nowhere, "%s\n%s\n", text, text);
    dprintf(fileno(nowhere), "%s\n", text);
    fflush(NULL);
    fclose(nowhere);
  }
  free(text);
}

static void use_numbers_and_strings(void) {
  const char digits[] = " 2001";
  char *text = NULL;
  if (asprintf(&text, "%.1f %g %.8g %03lu %ld %zu", 12.25, 0.5, 3.0,
               strtoul(digits, NULL, 10), strtol(digits, NULL, 10),
               strcspn(digits, "\t\n")) > 0)
    free(text);
  // A driver reads its plan in this way.
  unsigned long long numbers[2];
  // NOLINTNEXTLINE(cert-err34-c): the numbers are not used
  (void)sscanf("1:2f", "%llu:%llx", &numbers[0], &numbers[1]);
}

static void *use_locks(void *semaphore) {
  pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&lock);
  pthread_mutex_unlock(&lock);
  sem_post(semaphore);
  return NULL;
}

static void use_threads(void) {
  sem_t done;
  pthread_t thread;
  sem_init(&done, 0, 0);
  // A small stack, which libc keeps and valgrind searches at every exit.
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 128 << 10);
  if (pthread_create(&thread, &attributes, use_locks, &done) != 0)
    return;
  sem_wait(&done);
  pthread_join(thread, NULL);
}

__attribute__((constructor)) static void warm_up(void) {
  if (!RUNNING_ON_VALGRIND)
    return;
  use_final_tidying();
  // Any small library will do. loader.supp covers what the loader keeps.
  Dl_info place;
  void *library = dlopen("libutil.so.1", RTLD_NOW);
  if (library)
    dladdr(dlsym(library, "puts"), &place);
  use_memory_and_trees();
  use_stdio();
  use_numbers_and_strings();
  use_threads();
}
