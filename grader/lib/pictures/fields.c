// Makes the rows of blocks, __block variables and objects.
//
// Headers get the rewriter's names, whoever built them. What follows a header
// gets the names that the program gave it.

#include "pictures/rows.h"

#include <Block_object.h>
#include <Block_private.h>
#include <dwarf.h>

enum { MOST_ELEMENTS = 6 };

enum Form { FORM_NAME, FORM_FLAGS, FORM_INT, FORM_SIZE };

#define BLOCK(field) offsetof(struct Block_layout, field)
#define BYREF(field) offsetof(struct Block_byref, field)
#define DESCRIPTOR(field) offsetof(struct Block_descriptor, field)

static void add_header_text(struct Snapshot *snapshot, struct Box *box,
                            const char *name, const char *value) {
  add_row(snapshot, box,
          (struct Row){.name = name, .value = value, .is_header = true});
}

static void add_header(struct Snapshot *snapshot, struct Box *box,
                       const char *name, size_t offset, enum Form form) {
  bool is_short = form == FORM_FLAGS || form == FORM_INT;
  uint64_t bits = peek_number(box->address + offset,
                              is_short ? sizeof(int32_t) : sizeof(Address));
  const char *value = format("%llu", (unsigned long long)bits);
  if (form == FORM_NAME)
    value = describe_pointer(snapshot->state, bits, (Type){0}).text;
  if (form == FORM_FLAGS && bits)
    value = format("0x%08x", (unsigned)bits);
  add_header_text(snapshot, box, name, value);
}

static void add_members(struct Snapshot *snapshot, struct Box *box,
                        const struct Chunk *chunk, Members members) {
  EACH(member, members) {
    if (same(member->name, "__byref_variable_layout"))
      continue;
    if (chunk->region == REGION_HEAP &&
        member->offset + size_of(member->type) > chunk->size)
      add_row(snapshot, box,
              (struct Row){.name = member->name, .value = _("did not fit")});
    else
      add_member(snapshot, box, *member, "", chunk->address);
  }
}

static bool has_helpers(Address flags) {
  return peek_number(flags, sizeof(int32_t)) & BLOCK_HAS_COPY_DISPOSE;
}

static void add_descriptor_of(struct Snapshot *snapshot, struct Box *box) {
  struct State *state = snapshot->state;
  Address descriptor = peek_pointer(box->address + BLOCK(descriptor));
  bool helpers = has_helpers(box->address + BLOCK(flags));
  if (strings_have(state->view.hidden, "Desc"))
    return;
  if (!peek_string(descriptor, 1)) {
    add_header(snapshot, box, "Desc", BLOCK(descriptor), FORM_NAME);
  } else if (state->view.draws_descriptors) {
    chunk_at(state, SHAPE_DESCRIPTOR, descriptor)->size =
        helpers ? sizeof(struct Block_descriptor) : DESCRIPTOR(copy);
    add_pointer(snapshot, box, "Desc", (Type){0},
                box->address + BLOCK(descriptor))
        ->is_header = true;
  } else {
    size_t size = peek_pointer(descriptor + DESCRIPTOR(size));
    add_header_text(snapshot, box, "Desc->Block_size", format("%zu", size));
    if (helpers)
      add_header_text(snapshot, box, "Desc->copy, dispose", _("helpers"));
  }
}

// A block's function takes the block itself first, and so knows its struct.
static Type block_type(const struct State *state, const struct Chunk *block) {
  if (size_of(block->type) > sizeof(struct Block_layout))
    return block->type;
  EACH(other, state->chunks) {
    if (block->invoke && (*other)->invoke == block->invoke &&
        size_of((*other)->type) > sizeof(struct Block_layout))
      return (*other)->type;
  }
  const struct Function *body = function_at(state->debug_info, block->invoke);
  return body ? first_pointee(body) : (Type){0};
}

static void add_block_header(struct Snapshot *snapshot, struct Box *box) {
  const struct Function *body =
      function_at(snapshot->state->debug_info, invoke_of(box->address));
  if (snapshot->state->view.has_plain_blocks) {
    add_header_text(snapshot, box, _("code"),
                    !body          ? _("not in this file")
                    : body->source ? _("the driver's")
                                   : format(_("line %d"), body->line));
    return;
  }
  add_header(snapshot, box, "isa", BLOCK(isa), FORM_NAME);
  add_header(snapshot, box, "Flags", BLOCK(flags), FORM_FLAGS);
  add_header(snapshot, box, "Reserved", BLOCK(reserved), FORM_INT);
  add_header(snapshot, box, "FuncPtr", BLOCK(invoke), FORM_NAME);
  add_descriptor_of(snapshot, box);
}

static void add_block(struct Snapshot *snapshot, struct Box *box,
                      struct Chunk *block) {
  add_block_header(snapshot, box);
  // If FuncPtr is later replaced, the captures are still the first function's.
  if (!function_at(snapshot->state->debug_info, block->invoke))
    block->invoke = invoke_of(block->address);
  Type type = block_type(snapshot->state, block);
  if (block->region != REGION_HEAP && size_of(type) > block->size)
    block->size = size_of(type);
  add_members(snapshot, box, block,
              members_from(type, sizeof(struct Block_layout)));
  declare_captures(snapshot->state, box, block->invoke);
}

// clang's names for its helpers are long, and encode the layout.
static void add_helper(struct Snapshot *snapshot, struct Box *box,
                       const char *name, size_t offset) {
  Address helper = peek_pointer(box->address + offset);
  const struct Function *own = function_at(snapshot->state->debug_info, helper);
  add_header_text(snapshot, box, name,
                  own ? own->name : (helper ? _("helper") : "NULL"));
}

static void add_descriptor(struct Snapshot *snapshot, struct Box *box,
                           const struct Chunk *descriptor) {
  add_header(snapshot, box, "reserved", DESCRIPTOR(reserved), FORM_SIZE);
  add_header(snapshot, box, "Block_size", DESCRIPTOR(size), FORM_SIZE);
  if (descriptor->size > DESCRIPTOR(copy)) {
    add_helper(snapshot, box, "copy", DESCRIPTOR(copy));
    add_helper(snapshot, box, "dispose", DESCRIPTOR(dispose));
  }
}

static void add_byref(struct Snapshot *snapshot, struct Box *box,
                      const struct Chunk *byref) {
  add_header(snapshot, box, "__isa", BYREF(isa), FORM_NAME);
  struct Row *forwarding =
      add_pointer(snapshot, box, "__forwarding", byref->type,
                  byref->address + BYREF(forwarding));
  if (forwarding)
    forwarding->is_header = true;
  add_header(snapshot, box, "__flags", BYREF(flags), FORM_FLAGS);
  add_header(snapshot, box, "__size", BYREF(size), FORM_INT);
  size_t header = sizeof(struct Block_byref_header);
  if (has_helpers(byref->address + BYREF(flags))) {
    add_header_text(snapshot, box, "keep, destroy", _("helpers"));
    header = sizeof(struct Block_byref);
  }
  add_members(snapshot, box, byref,
              byref->members.count ? byref->members
                                   : members_from(byref->type, header));
  EACH(row, box->rows) {
    if (!has_moved(byref) || row->is_header || row->pointer)
      continue;
    row->value = format(_("stale: %s"), row->value);
    row->reading = READS_AS_STALE;
  }
}

// Its `reserved` field is private to the runtime, and is left out.
static void add_object(struct Snapshot *snapshot, struct Box *box,
                       const struct Chunk *object) {
  if (object->layout) {
    add_instance(snapshot, box, object);
    return;
  }
  add_header(snapshot, box, "isa", offsetof(struct Object, isa), FORM_NAME);
  add_header(snapshot, box, "flags", offsetof(struct Object, flags),
             FORM_FLAGS);
  add_members(snapshot, box, object,
              members_from(object->type, sizeof(struct Object)));
}

// Memory from malloc is whatever the first pointer to it said that it was.
static void add_allocation(struct Snapshot *snapshot, struct Box *box,
                           const struct Chunk *memory) {
  size_t stride = size_of(memory->type);
  size_t count = stride ? memory->size / stride : 0;
  if (same(name_of(memory->type), "char")) {
    struct Value text =
        describe_pointer(snapshot->state, memory->address, memory->type);
    add_row(snapshot, box,
            (struct Row){.name = _("text"),
                         .value = text.text,
                         .reading = text.reading});
  } else if (count == 1 && tag_of(memory->type) == DW_TAG_structure_type) {
    add_members(snapshot, box, memory, members_from(memory->type, 0));
  } else {
    for (size_t i = 0; i < count && i < MOST_ELEMENTS; i++)
      add_value(snapshot, box, format("[%zu]", i), memory->type,
                memory->address + i * stride);
    if (count > MOST_ELEMENTS)
      add_header_text(snapshot, box, "[…]",
                      format(_("%zu more"), count - MOST_ELEMENTS));
  }
}

void add_fields(struct Snapshot *snapshot, struct Box *box,
                struct Chunk *chunk) {
  if (chunk->shape == SHAPE_BLOCK)
    add_block(snapshot, box, chunk);
  else if (chunk->shape == SHAPE_DESCRIPTOR)
    add_descriptor(snapshot, box, chunk);
  else if (chunk->shape == SHAPE_BYREF)
    add_byref(snapshot, box, chunk);
  else if (chunk->shape == SHAPE_OBJECT)
    add_object(snapshot, box, chunk);
  else
    add_allocation(snapshot, box, chunk);
}
