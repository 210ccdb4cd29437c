// Writes a drill's function in plain C, with the structs and helpers that the
// compiler would make. This is the drill's solution.

#include "drills/lowering.h"

#include <stddef.h>
#include <string.h>

#define HELPERS(kind)                                                          \
  .copy = "_Block_object_assign(&dst->$v, src->$v, " kind ");\n",              \
  .dispose = "_Block_object_dispose(src->$v, " kind ");\n"

// $d is the variable's own declaration, and $s its first value.
static const struct Pattern {
  const char *rule, *field, *use, *capture;
  const char *type, *copy, *dispose;
  const char *begin, *end; // in the frame, around the life of the literal
} patterns[] = {
    [BY_VALUE] = {N_("`$v` is copied into a field when the block is made."),
                  "$d;\n", "__cself->$v", .capture = ".$v = $v,\n"},
    [BY_NAME] = {N_("`$v` is a global, and needs no field."), .use = "$v"},
    [BY_ADDRESS] = {N_("`$v` is a static, so its field holds its address."),
                    "int *$v;\n", "*__cself->$v", .capture = ".$v = &$v,\n"},
    [BY_REF] = {N_("`$v` lives in a byref struct, to which its field points. "
                   "Every read and write goes through __forwarding."),
                "struct __Block_byref_$v_0 *$v;\n",
                "__cself->$v->__forwarding->$v", ".$v = &$v,\n",
                "struct __Block_byref_$v_0 {\n  void *__isa;\n  struct "
                "__Block_byref_$v_0 *__forwarding;\n  int __flags;\n  int "
                "__size;\n  $T $v;\n};\n\n",
                HELPERS("BLOCK_FIELD_IS_BYREF"),
                .end = "_Block_object_dispose(&$v, BLOCK_FIELD_IS_BYREF);\n"},
    [AS_OBJECT] = {N_("`$v` is an object, which the heap copy owns. Under ARC "
                      "the literal owns it too."),
                   "id $v;\n", "__cself->$v", ".$v = $v,\n",
                   HELPERS("BLOCK_FIELD_IS_OBJECT")},
    [AS_BLOCK] = {N_("`$v` is a block, which the copy helper must copy. Call "
                     "it through its FuncPtr."),
                  "struct __block_impl *$v;\n", "call_$v", ".$v = $v,\n",
                  HELPERS("BLOCK_FIELD_IS_BLOCK")},
    [AS_WEAK] = {N_("`$v` is a weak slot. Begin and end the literal's and the "
                    "copy's, and load it once in each call."),
                 "id $v; // " N_("a weak slot") "\n",
                 "objc_loadWeakRetained(&__cself->$v)",
                 .copy = "objc_copyWeak(&dst->$v, &src->$v);\n",
                 .dispose = "objc_destroyWeak(&src->$v);\n",
                 .begin = "objc_initWeak(&block.$v, $v);\n",
                 .end = "objc_destroyWeak(&block.$v);\n"},
};

static const struct Pattern arc_object = {.begin = "objc_retain(block.$v);\n",
                                          .end = "objc_release(block.$v);\n"};

#define ALL(design, member) all_of(design, offsetof(struct Pattern, member))
static const char *all_of(const struct Design *design, size_t member) {
  const char *all = "";
  EACH(capture, design->captures) {
    enum Holding holding = capture->spec->holding;
    bool is_frames = member >= offsetof(struct Pattern, begin);
    const char *pattern = (const char *)(holding == AS_OBJECT && is_frames &&
                                                 design_is_arc(design)
                                             ? &arc_object
                                             : &patterns[holding]);
    const char *text = NULL;
    memcpy(&text, pattern + member, sizeof text);
    all = format("%s%s", all, fill(&capture->words, text));
  }
  return all;
}

bool needs_helpers(const struct Design *design) { return *ALL(design, copy); }

const char *block_struct(const struct Design *design, const char *fields) {
  return format("%s%s};\n",
                fill(&design->words,
                     "struct __$b_block_impl_0 {\n  struct __block_impl "
                     "impl;\n  const struct __$b_block_desc_0 *Desc;\n"),
                prefixed("  ", fields));
}

// The same design, whose variables are reached as plain C reaches them.
static struct Design in_plain_words(const struct Design *design) {
  struct Design plain = *design;
  plain.captures.items = NULL, plain.captures.count = 0;
  EACH(original, design->captures) {
    struct Capture capture = *original;
    struct Placeholders *words = &capture.words;
    struct RoleSpec *spec = allocate(sizeof *spec);
    *spec = *capture.spec;
    words->of['u'] = fill(words, patterns[spec->holding].use);
    words->of['d'] = fill(words, spec->parameter);
    words->of['s'] = fill(words, spec->start);
    if (spec->holding == BY_REF) {
      words->of['o'] = fill(words, "$v.__forwarding->$v");
      spec->code.before = "struct __Block_byref_$v_0 $v = {\n    .__forwarding "
                          "= &$v, .__size = sizeof $v, .$v = $s};\n";
    } else if (spec->holding == AS_BLOCK) {
      spec->parameter = "void *$v";
      spec->code.body = "int (*call_$v)(void *, int) = __cself->$v->FuncPtr;\n";
      spec->code.term = "call_$v(__cself->$v, $a)";
    } else if (spec->holding == AS_WEAK) {
      spec->parameter = "id $v";
      spec->code.body = format("%sobjc_release(strong);\n", spec->code.body);
    }
    capture.spec = spec;
    APPEND(plain.captures, capture);
  }
  return plain;
}

static const char *helpers_of(const struct Design *design) {
  Strings both = STRINGS(fill(&design->words, "struct __$b_block_impl_0 *dst"),
                         fill(&design->words, "struct __$b_block_impl_0 *src"));
  return !needs_helpers(design)
             ? ""
             : format("%s\n%s}\n\n%s\n%s}\n\n",
                      with_list(
                          fill(&design->words, "static void __$b_block_copy_0"),
                          both, " {", 0),
                      prefixed("  ", ALL(design, copy)),
                      with_list(fill(&design->words,
                                     "static void __$b_block_dispose_0"),
                                strings_of(both.items + 1), " {", 0),
                      prefixed("  ", ALL(design, dispose)));
}

static const char *descriptor_of(const struct Design *design) {
  struct Placeholders words = design->words;
  words.of['1'] = needs_helpers(design) ? "  void *copy, *dispose;\n" : "";
  words.of['2'] =
      fill(&words, needs_helpers(design) ? "    .copy = __$b_block_copy_0,\n   "
                                           " .dispose = __$b_block_dispose_0,\n"
                                         : "");
  return fill(&words,
              "static const struct __$b_block_desc_0 {\n  size_t reserved, "
              "Block_size;\n$1} __$b_block_desc_0_DATA = {\n"
              "    .Block_size = sizeof(struct __$b_block_impl_0),\n$2};\n");
}

static const char *signature_of(const struct Design *design) {
  Strings parameters = design_parameters(design);
  if (design->delivery == LENT)
    parameters.items[parameters.count - 1] = "void (*use)(void *block)";
  return with_list(fill(&design->words, design->delivery == LENT
                                            ? "$O with_$b"
                                            : "void *make_$b"),
                   parameters, " {", 0);
}

static const char *body_of(const struct Design *design, struct Code code) {
  struct Placeholders words = design->words;
  bool is_lent = design->delivery == LENT,
       has_outcome = is_lent && *code.outcome;
  words.of['1'] = needs_helpers(design)
                      ? "             .Flags = BLOCK_HAS_COPY_DISPOSE,\n"
                      : "";
  words.of['2'] = prefixed("    ", ALL(design, capture));
  const char *literal =
      fill(&words, "struct __$b_block_impl_0 block = {\n    .impl = {.isa = "
                   "_NSConcreteStackBlock,\n$1"
                   "             .FuncPtr = __$b_block_func_0},\n    .Desc = "
                   "&__$b_block_desc_0_DATA,\n$2};\n");
  return prefixed(
      "  ", join(STRINGS(code.before, literal, ALL(design, begin), code.between,
                         is_lent ? "use(&block);\n"
                                 : "void *kept = _Block_copy(&block);\n",
                         code.late,
                         has_outcome ? format("%s result = %s;\n",
                                              words.of['O'], code.outcome)
                                     : "",
                         ALL(design, end),
                         has_outcome ? "return result;\n"
                         : is_lent   ? ""
                                     : "return kept;\n"),
                 ""));
}

struct Lowering lower(const struct Design *original) {
  struct Design plain = in_plain_words(original), *design = &plain;
  struct Code code = design_code(design, NULL);
  struct Lowering lowered = {
      .opening = format("%s%s#include <Block_private.h>\n\n%s%s"
                        "struct __block_impl {\n  void *isa;\n  int Flags, "
                        "Reserved;\n  void *FuncPtr;\n};\n\n",
                        design_is_arc(design) ? "#include <Block_arc.h>\n" : "",
                        design->lesson >= role_specs[OBJECT].lesson
                            ? "#include <Block_object.h>\n"
                            : "",
                        code.top, *code.top ? "\n" : ""),
      .fields = ALL(design, field),
      .byref_fields = "",
      .helpers = helpers_of(design),
      .descriptor = descriptor_of(design),
      .signature = signature_of(design),
      .endings = ALL(design, end)};
  EACH(capture, design->captures) {
    APPEND(lowered.rules, sentence_with(&capture->words,
                                        patterns[capture->spec->holding].rule));
    if (capture->spec->holding == BY_REF)
      lowered.byref_fields = fill(&capture->words, patterns[BY_REF].field);
  }
  Strings parameters =
      STRINGS(fill(&design->words, "struct __$b_block_impl_0 *__cself"),
              fill(&design->words, "int $a"));
  const char *function =
      format("%s\n%s}\n",
             with_list(fill(&design->words, "static $R __$b_block_func_0"),
                       parameters, " {", 0),
             prefixed("  ", format("%sreturn %s;\n", code.body, code.term)));
  lowered.whole =
      format("%s%s%s\n%s\n%s%s\n%s\n%s}\n", lowered.opening, ALL(design, type),
             block_struct(design, lowered.fields), function, lowered.helpers,
             lowered.descriptor, lowered.signature, body_of(design, code));
  return lowered;
}
