// Hunt. This is the playlist of a music player, and playlist.h says what it
// promises. It is always compiled under MRC. Users have sent two reports.
//
// Report 1: "I spent an evening putting my wedding playlist in order. Then I
// tried a few of the sort buttons above the columns, and pressed Undo until
// they were all undone. My order did not come back."
//
// Report 2: "I swapped a song in a saved playlist for its live version, did not
// like it, and pressed Undo. The player showed nonsense and then quit. My
// sister did the same with a song that she had just added, and it worked."

#include "playlist.h"

#include <stdlib.h>
#include <string.h>

typedef void (^Action)(void);

struct Edit {
  Action apply;
  Action revert;
  struct Edit *next;
};

struct Playlist {
  id tracks[MOST_TRACKS];
  unsigned count;
  // Two stacks, each with the latest edit on top.
  struct Edit *done;
  struct Edit *undone;
};

static void put(struct Playlist *list, unsigned index, id track) {
  for (unsigned i = list->count++; i > index; i--)
    list->tracks[i] = list->tracks[i - 1];
  list->tracks[index] = object_retain(track);
}

static void take(struct Playlist *list, unsigned index) {
  object_release(list->tracks[index]);
  while (++index < list->count)
    list->tracks[index - 1] = list->tracks[index];
  list->count--;
}

static void exchange(struct Playlist *list, unsigned index, id track) {
  take(list, index);
  put(list, index, track);
}

static void sort(struct Playlist *list, Order comes_before) {
  for (unsigned end = 1; end < list->count; end++) {
    id track = list->tracks[end];
    unsigned i = end;
    for (; i > 0 && comes_before(track, list->tracks[i - 1]); i--)
      list->tracks[i] = list->tracks[i - 1];
    list->tracks[i] = track;
  }
}

static void forget(struct Edit *edit) {
  while (edit) {
    struct Edit *next = edit->next;
    Block_release(edit->apply);
    Block_release(edit->revert);
    free(edit);
    edit = next;
  }
}

static struct Edit *move_top(struct Edit **from, struct Edit **to) {
  struct Edit *edit = *from;
  *from = edit->next;
  edit->next = *to;
  *to = edit;
  return edit;
}

// A new edit takes the place of all that could be redone.
static bool perform(struct Playlist *list, Action apply, Action revert) {
  struct Edit *edit = calloc(1, sizeof(struct Edit));
  edit->apply = Block_copy(apply);
  edit->revert = Block_copy(revert);
  forget(list->undone);
  list->undone = edit;
  return playlist_redo(list);
}

struct Playlist *playlist_new(void) {
  return calloc(1, sizeof(struct Playlist));
}

void playlist_save(struct Playlist *list) {
  forget(list->done);
  forget(list->undone);
  list->done = list->undone = NULL;
}

void playlist_free(struct Playlist *list) {
  while (list->count)
    take(list, 0);
  playlist_save(list);
  free(list);
}

id playlist_track(const struct Playlist *list, unsigned index) {
  return index < list->count ? list->tracks[index] : nil;
}

bool playlist_insert(struct Playlist *list, unsigned index, id track) {
  if (index > list->count || list->count == MOST_TRACKS)
    return false;
  return perform(
      list,
      ^{
        put(list, index, track);
      },
      ^{
        take(list, index);
      });
}

bool playlist_remove(struct Playlist *list, unsigned index) {
  id track = playlist_track(list, index);
  if (!track)
    return false;
  return perform(
      list,
      ^{
        take(list, index);
      },
      ^{
        put(list, index, track);
      });
}

bool playlist_replace(struct Playlist *list, unsigned index, id track) {
  if (index >= list->count)
    return false;
  // Report 2: under MRC a __block variable does not retain its object, so the
  // old track was freed when it left the list, unless an earlier edit still
  // owned it. A plain capture retains it.
  id previous = list->tracks[index];
  return perform(
      list,
      ^{
        exchange(list, index, track);
      },
      ^{
        exchange(list, index, previous);
      });
}

bool playlist_move(struct Playlist *list, unsigned from, unsigned to) {
  id track = playlist_track(list, from);
  if (!track || to >= list->count)
    return false;
  return perform(
      list,
      ^{
        take(list, from);
        put(list, to, track);
      },
      ^{
        take(list, to);
        put(list, from, track);
      });
}

void playlist_sort(struct Playlist *list, Order comes_before) {
  // Report 1: a static is not captured, so all sorts shared one saved order. A
  // block cannot capture an array, but it can copy a struct that holds one.
  // The copy need not own its tracks: at the undo, the list has the same ones.
  struct Playlist unsorted = *list;
  perform(
      list,
      ^{
        sort(list, comes_before);
      },
      ^{
        memcpy(list->tracks, unsorted.tracks, sizeof(list->tracks));
      });
}

bool playlist_undo(struct Playlist *list) {
  if (!list->done)
    return false;
  move_top(&list->done, &list->undone)->revert();
  return true;
}

bool playlist_redo(struct Playlist *list) {
  if (!list->undone)
    return false;
  move_top(&list->undone, &list->done)->apply();
  return true;
}
