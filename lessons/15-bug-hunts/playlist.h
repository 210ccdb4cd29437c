// A playlist that can undo and redo any number of edits.
//
// A track is an object. The playlist keeps it in memory for as long as it is in
// the list, or an undo or a redo could bring it back, and no longer. There is
// only one thread. Neither an Order nor a track's dealloc uses the playlist
// that is being changed.

#ifndef PLAYLIST_H
#define PLAYLIST_H

#include <Block_object.h>
#include <stdbool.h>

enum { MOST_TRACKS = 8 };

// Whether `first` belongs strictly before `second`. Its answer for two tracks
// never changes, so the playlist may keep a copy of it for a redo.
typedef bool (^Order)(id first, id second);

struct Playlist *playlist_new(void);
void playlist_free(struct Playlist *list);

// Makes the edits permanent: after it there is nothing to undo, or to redo.
void playlist_save(struct Playlist *list);

// The track at `index`, which the caller only borrows; nil past the end.
id playlist_track(const struct Playlist *list, unsigned index);

// Each of these is one edit, and after it there is nothing to redo. They change
// nothing and return false if an index is out of range, or there is no room.
// `track` is never nil.
bool playlist_insert(struct Playlist *list, unsigned index, id track);
bool playlist_remove(struct Playlist *list, unsigned index);
bool playlist_replace(struct Playlist *list, unsigned index, id track);
bool playlist_move(struct Playlist *list, unsigned from, unsigned to);

// This is one edit too. Tracks that compare as equal keep their order.
void playlist_sort(struct Playlist *list, Order comes_before);

// These return false if there is nothing to undo, or to redo.
bool playlist_undo(struct Playlist *list);
bool playlist_redo(struct Playlist *list);

#endif
