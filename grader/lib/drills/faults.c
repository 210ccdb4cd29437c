// The table of mistakes that a hunt may hide. Each belongs to one lesson.

#include "drills/design.h"

#define SNAPSHOT                                                               \
  N_("A block copies a local variable when the literal is reached. Later "     \
     "changes to the variable do not reach the copy.")
#define POINTER                                                                \
  N_("A block that captures a pointer shares what it points to. It sees "      \
     "every later change, and owns nothing.")
#define STATIC                                                                 \
  N_("A static variable exists once, for all calls and all blocks.")
#define BYREF                                                                  \
  N_("A __block variable is shared by one call of the function and the "       \
     "blocks that it makes. Each call has a new one.")
#define STACK                                                                  \
  N_("A literal that captures something is on the stack, and ends with its "   \
     "scope. To keep it, keep what Block_copy returns.")
#define BALANCE                                                                \
  N_("Under MRC each Block_copy needs one Block_release, after the last use.")
#define MOVE                                                                   \
  N_("A __block variable moves to the heap when a block that names it is "     \
     "first copied. An address that was taken earlier is the old one.")
#define RETAIN                                                                 \
  N_("Retaining a stack block does nothing. Only a copy moves it to the "      \
     "heap.")
#define BYREF_OWNS                                                             \
  N_("Under MRC a __block variable does not own the object or block in it. "   \
     "Under ARC it does.")
#define ARC_STORE                                                              \
  N_("Under ARC Block_release does nothing. A variable or field lets go only " \
     "when something else is stored in it.")
#define CYCLE                                                                  \
  N_("A heap block owns each object that it captures, unless the variable is " \
     "__weak. If that object owns the block, neither is freed.")
#define UNSAFE                                                                 \
  N_("Nothing sets an __unsafe_unretained pointer to nil, so testing one "     \
     "proves nothing.")

// Whatever a fault leaves out stays as it is in the role's own code.
static const struct Fault faults[] = {
    {2, CAPPED, .rule = SNAPSHOT,
     .code = {.before = "", .between = "if ($v > $k)\n  $v = $k;\n"}},
    {2, REUSED, .rule = SNAPSHOT,
     .code = {.before = "$v /= 2;\n", .between = ""}},
    {2, REUSED, .rule = POINTER,
     .code = {.before = "const $T *given_$v = &$v;\n", .term = "*given_$v"}},
    {2, LIVE, .rule = SNAPSHOT,
     .code = {.before = "int current_$v = *$v;\n", .term = "current_$v"}},
    {2, METER, .rule = POINTER,
     .code = {.before = "int so_far = *$v;\nint *meter = &so_far;\n",
              .body = "*meter += $a;\n"}},

    {3, GLOBAL, .rule = SNAPSHOT,
     .code = {.before = "int current_$v = $v;\n", .term = "current_$v"}},
    {3, PLAIN, .rule = STATIC,
     .code = {.before = "static $T saved_$v;\nsaved_$v = $v;\n",
              .term = "saved_$v"}},
    {3, SERIAL, .rule = STATIC,
     .code = {.before = "static int $v;\n$v = $n;\n"}},
    {3, SERIAL, .rule = STATIC,
     .code = {.before = "int $v = $n;\nint *counter = &$v;\n",
              .body = "*counter += 1;\n",
              .term = "*counter"}},
    {3, METER, .rule = STATIC,
     .code = {.before = "static int *meter;\nmeter = $v;\n",
              .body = "*meter += $a;\n"}},

    {4, RAISED, .rule = BYREF, .code = {.before = "$T $v = first_$v;\n"}},
    {4, TALLY, .rule = BYREF,
     .code = {.before = "static $T $v;\n$v = first_$v;\n"}},
    {4, HIGHEST, .rule = BYREF, .code = {.before = "static int $v = $k;\n"}},
    {4, SERIAL, .rule = BYREF, .code = {.before = "__block int $v = $n;\n"}},
    {4, REUSED, .rule = BYREF,
     .code = {.before = "__block $T shared_$v = $v;\n",
              .term = "shared_$v",
              .between = "shared_$v /= 2;\n",
              .outcome = "shared_$v"}},

    {5, .delivery = RETURNED, .rule = STACK, .right = "Block_copy($b)",
     .wrong = "$b"},
    {5, .delivery = RETURNED, .rule = BALANCE, .right = "return kept",
     .wrong = "return Block_copy(kept)"},
    {5, .delivery = RETURNED, .rule = BALANCE, .right = "  return kept",
     .wrong = "  Block_release(kept);\n  return kept"},
    {5, .delivery = SLOT, .rule = STACK, .right = "current = Block_copy($b);",
     .wrong = "Block_copy($b);\n  current = $b;"},
    {5, .delivery = SLOT, .rule = BALANCE,
     .right = "$2  Block_release(current);\n", .wrong = "$2"},
    {5, .delivery = SLOT, .rule = N_("Calling a null block crashes."),
     .right = "current ? current($a) : 0", .wrong = "current($a)"},
    {5, .delivery = LISTENERS, .rule = STACK, .right = "Block_copy($b)",
     .wrong = "$b"},
    {5, .delivery = LISTENERS, .rule = BALANCE,
     .right = "  if (length < ROOM)\n    list[length++] = Block_copy($b);",
     .wrong = "  $B kept = Block_copy($b);\n  if (length < ROOM)\n    "
              "list[length++] = kept;"},
    {5, .delivery = LISTENERS, .rule = BALANCE,
     .right = "++)\n    sum += list[i]($a);\n",
     .wrong =
         "++) {\n    sum += list[i]($a);\n    Block_release(list[i]);\n  }\n"},

    {6, RAISED, .rule = MOVE,
     .code = {.before = "__block $T $v = first_$v;\n$T *place = &$v;\n",
              .late = "*place += $k;\n"}},
    {6, RAISED, .rule = MOVE,
     .code = {.before = "__block $T $v = first_$v;\nconst $T *place = &$v;\n",
              .term = "*place"}},
    {6, TALLY, .rule = MOVE,
     .code = {.before = "__block $T $v = first_$v;\n$T *place = &$v;\n",
              .body = "*place += $a;\n"}},
    {6, HIGHEST, .rule = MOVE,
     .code = {.before = "__block int $v = $k;\nint *place = &$v;\n",
              .body = "if ($a > $v)\n  *place = $a;\n"}},

    {7, OBJECT,
     .rule = N_("A block owns an object only if it captures it as an id. A "
                "pointer to its fields owns nothing."),
     .code = {.before = "struct $C *details = FIELDS($C, $v);\n",
              .term = "details->$f"}},
    {7, OBJECT,
     .rule = N_(
         "A heap block retains each object that it captures, and releases it "
         "when it is freed. Any other retain needs a release of its own."),
     .code = {.before = "id held = object_retain($v);\n",
              .term = "FIELDS($C, held)->$f"}},
    {7, OBJECT,
     .rule = N_("A function must not release an object that it was only lent."),
     .code = {.late = "object_release($v);\n"}},
    {7, .delivery = OWNED, .rule = RETAIN, .right = "Block_copy($b)",
     .wrong = "object_retain($b)"},
    {7, .delivery = SLOT, .rule = RETAIN, .right = "Block_copy($b)",
     .wrong = "object_retain($b)"},
    {7, .delivery = OWNED, .rule = BALANCE,
     .right = "  Block_release($p->$b);\n", .wrong = ""},

    {8, OBJECT, .rule = BYREF_OWNS,
     .code = {.before = "__block id held = $v;\n",
              .term = "FIELDS($C, held)->$f"}},
    {8, STEP, .rule = BYREF_OWNS,
     .code = {.before = "__block int (^helper)(int) = $v;\n",
              .term = "helper($a)"}},
    {8, .delivery = OWNED, .rule = ARC_STORE, .right = "  $p->$b = NULL;\n",
     .wrong = ""},
    {8, .delivery = LISTENERS, .rule = ARC_STORE,
     .right = " {\n    Block_release(list[--length]);\n    list[length] = "
              "NULL;\n  }\n",
     .wrong = "\n    Block_release(list[--length]);\n"},
    {8, .delivery = SLOT,
     .rule = N_("ARC releases the old value when you store a new one. Under "
                "MRC you must do that yourself."),
     .right = "{\n  Block_release(current);\n  current = NULL;",
     .wrong = "{\n  current = NULL;"},
    {8, .delivery = OWNED,
     .rule = N_("ARC copies a block when you store it. Under MRC you must do "
                "that yourself."),
     .right = "Block_copy($b)", .wrong = "$b"},

    {9, OWN_FIELD, OWNED, CYCLE,
     .code = {.before = "FIELDS($P, $p)->$v = $v;\nid owner = $p;\n"}},
    {9, OWN_FIELD, OWNED, BYREF_OWNS,
     .code = {.before = "FIELDS($P, $p)->$v = $v;\n__block id owner = $p;\n"}},
    {9, OWN_FIELD, OWNED, UNSAFE,
     .code = {.before = "FIELDS($P, $p)->$v = $v;\n__unsafe_unretained id "
                        "owner = $p;\n"}},
    {9, OWN_FIELD, OWNED, CYCLE,
     .code = {.body = "id current = owner;\nint own_$v = current ? FIELDS($P, "
                      "$p)->$v : $k;\n"}},
    {9, WEAK, .rule = UNSAFE,
     .code = {.before = "__unsafe_unretained id target = $v;\n"}},
    {9, WEAK,
     .rule = N_("A heap block owns each object that its body names, unless the "
                "variable is __weak."),
     .code =
         {.body =
              "id seen = target;\nint $f = seen ? FIELDS($C, $v)->$f : $k;\n"}},
    {9, OBJECT,
     .rule = N_("A weak variable keeps nothing alive. It is needed only where "
                "the object owns the block."),
     .code = {.before = "__weak id held = $v;\n",
              .body = "id found = held;\n",
              .term = "(found ? FIELDS($C, found)->$f : 0)"}},
};

const struct Fault *choose_fault(int lesson, struct Dice *dice) {
  LIST_OF(const struct Fault *) taught = {0};
  for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
    if (faults[i].lesson == lesson)
      APPEND(taught, &faults[i]);
  return taught.items[roll(dice, 0, (int)taught.count - 1)];
}
