// The ways in which a function hands its block over (see design.h). Each has
// the adapters that harness/drill_making.h asks for.

#include "drills/design.h"

const struct Delivery deliveries[DELIVERIES] = {
    [LENT] =
        {N_("`use` calls the block, and may call `with_$b` again meanwhile."),
         "$O with_$b", "with_$b", "$1\n$2  use($b);\n$3}\n", .make = "$4"},

    [RETURNED] = {N_("The caller owns the block that it is given, and releases "
                     "it once."),
                  "$B make_$b", "make_$b",
                  "$1\n$2  $B kept = Block_copy($b);\n$3  return kept;\n}\n",
                  .make = "take_block(own, $1)"},

    [SLOT] =
        {N_("A new block replaces the old one. With no block, `run_$b` gives "
            "0. After `clear_$b`, nothing is left in memory."),
         "void set_$b", "set_$b run_$b clear_$b",
         "static $B current;\n\n"
         "$1\n$2  Block_release(current);\n  current = Block_copy($b);\n$3}\n\n"
         "$R run_$b(int $a) {\n  return current ? current($a) : 0;\n}\n\n"
         "void clear_$b(void) {\n  Block_release(current);\n  current = "
         "NULL;\n}\n",
         "$R run_$b(int);\nvoid clear_$b(void);\n", "$1",
         .run = "run_$b(argument)", .clear = "clear_$b()"},

    [LISTENERS] =
        {N_("The list has room for four blocks, and ignores any more. After "
            "`clear_all`, nothing is left in memory."),
         "void add_$b", "add_$b run_all clear_all",
         "enum { ROOM = 4 };\nstatic $B list[ROOM];\nstatic int length;\n\n"
         "$1\n$2  if (length < ROOM)\n    list[length++] = "
         "Block_copy($b);\n$3}\n\n"
         "long run_all(int $a) {\n  long sum = 0;\n  for (int i = 0; i < "
         "length; i++)\n    sum += list[i]($a);\n  return sum;\n}\n\n"
         "void clear_all(void) {\n  while (length > 0) {\n    "
         "Block_release(list[--length]);\n    list[length] = NULL;\n  }\n}\n",
         "long run_all(int);\nvoid clear_all(void);\n", "$1",
         .run = "run_all(argument)", .clear = "clear_all()"},

    [OWNED] =
        {N_("The $p owns its block, and is freed when its caller releases it. "
            "A copy of the block still works after the $p has been freed."),
         "OBJECT_RETURNS_OWNED id open_$p", "open_$p $b_of",
         "struct $P {\n  struct Object header;\n$5  $B $b;\n};\n\n"
         "static void dealloc(void *object) {\n  struct $P *$p = "
         "object;\n  Block_release($p->$b);\n  $p->$b = NULL;\n}\n\n"
         "static const struct Class $PClass = {\n    \"$P\", &NSObject, "
         "sizeof(struct $P), dealloc};\n\n"
         "$1\n  id $p = object_new(&$PClass);\n$2  FIELDS($P, $p)->$b = "
         "Block_copy($b);\n$3  return $p;\n}\n\n"
         "$B $b_of(id $p) {\n  return FIELDS($P, $p)->$b;\n}\n",
         "$B $b_of(id);\n", "own->owner = $1", .block_in = "$b_of(owner)"},
};
