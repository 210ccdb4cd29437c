// Records one program for a trace page. `make trace` and the book share this.

#ifndef LISTING_RUN_H
#define LISTING_RUN_H

#include "common/pasted.h"
#include "pictures/page.h"

// What the pictures of this file leave out.
struct View view_of(const char *file);

// The source as plain C. It is empty if there is no block to lower, or if this
// workbook has no `make explain`.
struct Lowered lowered_if_offered(const struct Source *source);

// Traces, judges and lowers a listing that has been prepared for a mode. To
// judge takes longest, so it is left out if the listing is known to be sound.
struct Run run_of_listing(struct Listing *listing, bool may_have_faults,
                          struct Lowered *lowered);

#endif
