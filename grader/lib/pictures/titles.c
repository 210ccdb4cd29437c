// The names that a picture gives to frames, boxes and calls.

#include "pictures/state.h"

#include "messages/messages.h"

#include <string.h>

enum { LONGEST_CALL = 24 };

// The runtime's entry points, by the start of their names.
static const struct {
  const char *symbol, *name;
} CALLS[] = {{"_Block_copy", "Block_copy"},
             {"objc_retainBlock", "copy"},
             {"objc_retain", "retain"},
             {"objc_storeStrong", "retain"},
             {"objc_alloc", "alloc"}};

const char *function_title(const char *symbol) {
  // A block in a method is __12_i_Class__run_block_invoke, or the same with _2.
  const char *invoke = strstr(symbol, "_block_invoke");
  const char *method = symbol + strspn(symbol, "_");
  size_t digits = strspn(method, "0123456789");
  if (!invoke || !digits)
    return symbol;
  method += digits;
  method = method_as_written(substring(method, (size_t)(invoke - method)));
  const char *number =
      trim(replace_all(invoke + strlen("_block_invoke"), "_", " "));
  // TRANSLATORS: a block's number, and the method that it is written in.
  return *number ? format(_("block %s in %s"), number, method)
                 : format(_("block in %s"), method);
}

const char *frame_title(const char *symbol) {
  const char *title = function_title(symbol);
  return format(contains(title, "[") ? "%s" : "%s()", title);
}

static const char *object_title(const struct Chunk *object) {
  const char *noun = plain_name_of_class(object->name) ?: object->name;
  // TRANSLATORS: the only one of its kind, as in "the main queue".
  return object->is_shared && object->number == 1
             ? format(_("the %s"), noun)
             : format("%s #%d", noun, object->number);
}

const char *title_of(const struct Chunk *chunk) {
  bool on_heap = chunk->region == REGION_HEAP;
  switch (chunk->shape) {
  case SHAPE_FRAME:
    return frame_title(chunk->call->function->name);
  case SHAPE_BLOCK:
    if (on_heap)
      return format(_("heap block #%d"), chunk->number);
    return chunk->region == REGION_STACK ? _("stack block") : _("global block");
  case SHAPE_BYREF:
    return format("%s%s",
                  chunk->name ? format("__block %s", chunk->name)
                              : _("__block variable"),
                  chunk->number > 1 ? format(" #%d", chunk->number) : "");
  case SHAPE_OBJECT:
    return object_title(chunk);
  case SHAPE_DESCRIPTOR:
    return _("descriptor");
  default:
    return on_heap ? format(_("allocation #%d"), chunk->number)
                   : _("variables");
  }
}

static const char *callee_title(const char *symbol) {
  if (starts_with(symbol, "objc_loadWeak"))
    return _("a weak read");
  for (size_t i = 0; i < sizeof CALLS / sizeof *CALLS; i++)
    if (starts_with(symbol, CALLS[i].symbol))
      return CALLS[i].name;
  const char *written = method_as_written(name_of_symbol(symbol));
  const char *selector = strchr(written, ' ');
  return selector ? substring(selector + 1, strlen(selector) - 2) : written;
}

const char *call_title(const struct State *state, const char *callee) {
  struct Place place = current_place(state);
  const char *name = shorten(callee_title(callee), LONGEST_CALL);
  return place.source ? format(_("%s in the driver"), name)
                      : format(_("%s at line %d"), name, place.line);
}
