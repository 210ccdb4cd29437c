// Says, in a line each, what was done to a listing.

#include "paste/stand_in_code.h"

static const char *sentence_about(const struct Draft *draft,
                                  const struct StandIn *stand_in) {
  const char *name = stand_in->name, *type = stand_in_type(draft, stand_in, 0);
  const char *owner = stand_in->owner;
  const char *idle =
      format(_("`%s` is not declared. Its stand-in does nothing."), name);
  if (stand_in->kind == STAND_IN_PROTOCOL ||
      (may_be_idle(owner ? owner : name) && !involves_block(draft, stand_in)))
    return idle;
  switch (stand_in->kind) {
  case STAND_IN_CLASS:
    if (lacks_code(draft, name) && !same(name, class_of_loose_code(draft)))
      return format(_("`%s` is not declared. Its stand-in is a class that "
                      "prints a line when an instance is freed."),
                    name);
    return format(
        _("`%s` has no @interface. It is taken to be a subclass of %s."), name,
        type);
  case STAND_IN_TYPE:
    return format(_("`%s` is not declared. Its stand-in is a typedef of %s."),
                  name, type);
  case STAND_IN_GLOBAL:
    return format(_("`%s` is not declared. Its stand-in is a global variable "
                    "of type %s."),
                  name, type);
  case STAND_IN_LOCAL:
    return format(
        _("`%s` is not declared. Its stand-in is a local variable of type %s."),
        name, type);
  case STAND_IN_IVAR:
    return format(_("`%1$s` is not declared. Its stand-in is an ivar of %3$s, "
                    "of type %2$s."),
                  name, type, owner);
  case STAND_IN_PROPERTY:
    return format(_("`%1$s` is not declared. Its stand-in is a property of "
                    "%3$s (%4$s), of type %2$s."),
                  name, type, owner, property_attribute(draft, stand_in));
  default:
    if (!involves_block(draft, stand_in))
      return idle;
    return format(_("`%s` is not declared. Its stand-in calls its block at "
                    "once, with empty arguments, and does not keep it."),
                  name);
  }
}

static Repairs describe_stand_ins(const struct Draft *draft) {
  Repairs said = {0};
  EACH(stand_in, draft->stand_ins) {
    if (stand_in->line && !is_refused(draft, stand_in))
      APPEND(said,
             (struct Repair){stand_in->line, sentence_about(draft, stand_in)});
  }
  EACH(piece, draft->pieces) {
    if (piece->kind == PIECE_INTERFACE && !piece->is_category &&
        lacks_code(draft, piece->name) &&
        !same(piece->name, class_of_loose_code(draft)))
      APPEND(said,
             (struct Repair){
                 piece->first_line,
                 format(_("`%s` has no @implementation. Its stand-in prints a "
                          "line when an instance is freed. Its methods only "
                          "call any block that they are given, once."),
                        piece->name)});
  }
  Methods missing = class_of_loose_code(draft)
                        ? missing_methods(draft, class_of_loose_code(draft))
                        : (Methods){0};
  EACH(method, missing) {
    APPEND(said,
           (struct Repair){method->head.items->line,
                           format(_("`%s` has no body. Its stand-in only calls "
                                    "any block that it is given, once."),
                                  method->selector)});
  }
  return said;
}

static const char *sentence_about_instance(const struct Draft *draft,
                                           const char *class_name) {
  return format(
      is_controller(draft, class_name)
          ? _("There is no main, so the workbook opens the screen %s.")
          : _("There is no main, so the workbook makes an instance of %s, and "
              "releases it."),
      class_name);
}

static void describe_additions(const struct Draft *draft, Repairs *said) {
  const char *loose = class_of_loose_code(draft), *body = name_of_body(draft);
  int first_statement = 0, first_method = 0;
  EACH(piece, draft->pieces) {
    if (!first_method && piece->kind == PIECE_METHOD && is_own(draft, piece))
      first_method = piece->first_line;
    if (!first_statement && is_own(draft, piece) &&
        (piece->kind == PIECE_STATEMENT ||
         (piece->kind == PIECE_VARIABLE && !is_global(draft, piece))))
      first_statement = piece->first_line;
  }
  if (loose && first_method)
    APPEND(*said,
           (struct Repair){
               first_method,
               format(_("These methods are put in the class %s."), loose)});
  if (body && first_statement)
    APPEND(*said,
           (struct Repair){first_statement,
                           format(_("These statements run as the body of %s."),
                                  loose ? format("-[%s %s]", loose, body)
                                        : format("%s()", body))});
  Strings called = {0};
  Calls calls = calls_of(draft);
  EACH(call, calls) {
    if (!call->class_name && !same(call->name, body))
      APPEND(called, format("%s()", call->name));
    else if (!call->name && !same(call->class_name, loose))
      APPEND(*said, (struct Repair){
                        0, sentence_about_instance(draft, call->class_name)});
    else if (call->name && call->class_name && !same(call->name + 1, body))
      APPEND(called, format("%c[%s %s]", *call->name, call->class_name,
                            call->name + 1));
  }
  Methods idle = idle_methods(draft);
  EACH(method, idle) {
    APPEND(*said,
           (struct Repair){method->head.items->line,
                           format(_("`%s` does not run, because it takes "
                                    "arguments and nothing calls it."),
                                  method->selector)});
  }
  if (called.count)
    APPEND(*said,
           (struct Repair){
               0, format(_("There is no main, so the workbook calls %s."),
                         join(called, _(", ")))});
  EACH(file, draft->files) {
    if (file > draft->files.items && !ends_with(file->path, "h"))
      APPEND(*said,
             (struct Repair){0, format(_("%s is built too."), file->path)});
  }
  if (!draft->is_objective_c && has_main(draft) && !said->count)
    APPEND(*said, (struct Repair){0, _("The standard headers are included.")});
}

static const char *sentence_about_mode(const struct Draft *draft) {
  if (draft->mode == DIALECT_ARC)
    return _("It runs under ARC. For the other mode, add MODE=mrc.");
  if (draft->is_objective_c)
    return _("It runs under MRC, because it is written to count by hand.");
  return _("It runs under MRC, as C does. For the other mode, add MODE=arc.");
}

Strings repairs_of(const struct Listing *listing) {
  const struct Draft *draft = listing->draft;
  Repairs said = draft->is_repaired ? describe_stand_ins(draft) : (Repairs){0};
  EACH(repair, draft->repairs) {
    APPEND(said, *repair);
  }
  if (draft->is_repaired)
    describe_additions(draft, &said);
  if (!draft->is_mode_chosen)
    APPEND(said, (struct Repair){0, sentence_about_mode(draft)});
  Strings lines = {0};
  // In the order of their lines, with those about the whole listing last.
  int last = (int)split(draft->text, '\n').count;
  for (int line = 1; line <= last + 1; line++)
    EACH(repair, said) {
      if ((repair->line ? repair->line : last + 1) != line)
        continue;
      const struct UserFile *file = file_with_line(draft->files, repair->line);
      APPEND(lines,
             printable(format(
                 "» %s%s: %s", file->path,
                 repair->line ? format(":%d", line - file->lines_before) : "",
                 repair->sentence)));
    }
  return lines;
}
