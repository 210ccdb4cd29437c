// The table of roles that a captured variable can have in a drill, each with
// its code and its promise.

#include "drills/design.h"

#define NUMBER_INPUT "($T)own->inputs[$i]"
#define FIRST_INPUT NUMBER_INPUT, .name = "first_$v"
#define POINTER_INPUT "own->pointers[$i]", .name = "*$v"
#define OBJECT_INPUT "own->object", .name = "$v->$f", .term = "$v->$f"
#define WEAK_PROMISE                                                           \
  N_("The block does not keep the $v alive. It reads the $v's latest `$f`, "   \
     "or uses $k once the $v has been freed.")
#define CLASS "struct $C {\n  struct Object header;\n  int $f;\n};\n"

const struct RoleSpec role_specs[ROLES] = {
    [PLAIN] = {2, NAME_VALUE, BY_VALUE, "$T $v", NUMBER_INPUT,
               .promise =
                   N_("Each block keeps the `$v` that it was made with."),
               .code = {.term = "$u"},
               .decoy = {.before = "$T given_$v = $v;\n", .term = "given_$v"}},
    [CAPPED] = {2, NAME_VALUE, BY_VALUE, "$T $v", NUMBER_INPUT,
                .promise = N_("If `$v` is above $k, it counts as $k."),
                .code = {.before = "if ($v > $k)\n  $v = $k;\n", .term = "$u"}},
    [REUSED] = {2, NAME_VALUE, BY_VALUE, "$T $v", NUMBER_INPUT,
                .promise = N_("The block uses `$v` as it was passed in. Only "
                              "the function's own result has half of it."),
                .code = {.term = "$u",
                         .between = "$v /= 2;\n",
                         .outcome = "$v"}},
    [LIVE] = {2, NAME_LEVEL, BY_VALUE, "const int *$v", POINTER_INPUT,
              .term = "*$v",
              .promise = N_(
                  "Others change `*$v`, and each call uses its latest value."),
              .code = {.term = "*$u"},
              .decoy = {.before = "const int *current_$v = $v;\n",
                        .term = "*current_$v"}},
    [GLOBAL] = {3, NAME_GLOBAL, BY_NAME,
                .promise = N_(
                    "Others change `$v`, and each call uses its latest value."),
                .code = {.top = "extern int $v;\n", .term = "$v"},
                .decoy = {.before = "const int *current_$v = &$v;\n",
                          .term = "*current_$v"}},
    [METER] = {2, NAME_LEVEL, BY_VALUE, "int *$v", POINTER_INPUT, .term = "",
               .promise = N_("Each call adds its `$a` to the caller's `*$v`."),
               .code = {.body = "*$u += $a;\n"},
               .decoy = {.before = "int *meter = $v;\n",
                         .body = "*meter += $a;\n"}},
    [SERIAL] = {3, NAME_COUNT, BY_ADDRESS,
                .promise = N_("`$v` starts at $n when the program does, and "
                              "counts the calls of all these blocks together."),
                .code = {.before = "static int $v = $n;\n",
                         .body = "$u += 1;\n",
                         .term = "$u"},
                .decoy = {.before =
                              "static int $v = $n;\nint *counter = &$v;\n",
                          .body = "*counter += 1;\n",
                          .term = "*counter"}},
    [TALLY] =
        {4, NAME_TOTAL, BY_REF, "$T first_$v", FIRST_INPUT, .start = "first_$v",
         .promise =
             N_("Each block has a `$v` of its own, which grows by each `$a`."),
         .code = {.before = "__block $T $v = first_$v;\n",
                  .body = "$u += $a;\n",
                  .term = "$u",
                  .outcome = "$o"},
         .decoy = {.body = "$T *share = &$v;\n*share += $a;\n"}},
    [RAISED] = {4, NAME_VALUE, BY_REF, "$T first_$v", FIRST_INPUT,
                .start = "first_$v",
                .promise = N_("The function adds $k to `$v` after it has made "
                              "the block, and the block sees that."),
                .code = {.before = "__block $T $v = first_$v;\n",
                         .term = "$u",
                         .late = "$o += $k;\n"}},
    [HIGHEST] = {4, NAME_ARGUMENT, BY_REF, .start = "$k",
                 .promise = N_("Each block remembers the highest `$a` that it "
                               "has been given, starting from $k."),
                 .code = {.before = "__block int $v = $k;\n",
                          .body = "if ($a > $u)\n  $u = $a;\n",
                          .term = "$u",
                          .outcome = "$o"}},
    [OBJECT] = {7, NAME_OBJECT, AS_OBJECT, "id $v", OBJECT_INPUT,
                .promise =
                    N_("The block keeps the $v alive for as long as the block "
                       "lives, and no longer. It reads the $v's latest `$f`."),
                .code = {.top = CLASS, .term = "FIELDS($C, $u)->$f"},
                .decoy = {.before = "id held = $v;\n",
                          .term = "FIELDS($C, held)->$f"}},
    [STEP] = {7, NAME_STEP, AS_BLOCK, "int (^$v)(int)", "STEP_OF(own)",
              .term = "$v($a)",
              .promise = N_("The block can call `$v` even if that was on a "
                            "stack that has ended."),
              .code = {.term = "$u($a)"},
              .decoy = {.before = "int (^helper)(int) = $v;\n",
                        .term = "helper($a)"}},
    [WEAK_PARAMETER] =
        {9, NAME_OBJECT, AS_WEAK, "__weak id $v", OBJECT_INPUT,
         .promise = WEAK_PROMISE,
         .code = {.top = CLASS,
                  .body = "id strong = $u;\nint $f = strong ? FIELDS($C, "
                          "strong)->$f : $k;\n",
                  .term = "$f"}},
    [WEAK] = {9, NAME_OBJECT, AS_WEAK, "id $v", OBJECT_INPUT,
              .promise = WEAK_PROMISE,
              .code = {.top = CLASS,
                       .before = "__weak id target = $v;\n",
                       .body = "id seen = target;\nint $f = seen ? FIELDS($C, "
                               "seen)->$f : $k;\n",
                       .term = "$f"}},
    [OWN_FIELD] =
        {9, NAME_VALUE, AS_WEAK, "int $v", NUMBER_INPUT,
         .promise = N_(
             "The block reads `$v` from the $p, or uses $k once the "
             "$p has been freed."),
         .code = {.member = "int $v;\n",
                  .before = "FIELDS($P, $p)->$v = $v;\n__weak id owner = $p;\n",
                  .body = "id current = owner;\nint own_$v = current ? "
                          "FIELDS($P, current)->$v : $k;\n",
                  .term = "own_$v"}},
};
