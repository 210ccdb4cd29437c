// Lowers the use of a variable, which may now be in a block or a byref struct.

#include "lowering/lowering.h"

const struct CapturedVariable *capture_of(const struct Lowering *l,
                                          const struct Node *variable) {
  if (l->function->literal)
    EACH(capture, l->function->literal->captures) {
      if (capture->variable->node == variable && capture->how != CAPTURE_FOLDED)
        return capture;
    }
  return NULL;
}

static bool has_byref_struct(const struct Lowering *l,
                             const struct Node *variable) {
  const struct Declaration *declared = declaration_of(l->facts, variable);
  return declared && declared->has_byref_struct;
}

static bool is_from_outside(const struct Lowering *l,
                            const struct Node *variable) {
  return l->function->literal && is_automatic(variable) &&
         !is_within(variable, l->function->node);
}

bool is_moved(const struct Lowering *l, const struct Node *variable) {
  return has_byref_struct(l, variable) || is_from_outside(l, variable);
}

static void redeclare(struct Lowering *l, struct Node *variable,
                      bool is_constant);

static void redeclare_all_in(struct Lowering *l, const struct Node *node) {
  if (node->kind == DeclRefExpr && is_automatic(node->declaration))
    redeclare(l, node->declaration,
              !same(node_string(node, "nonOdrUseReason"), "unevaluated") &&
                  initializer_of(node->declaration));
  EACH(part, node->children) {
    redeclare_all_in(l, *part);
  }
}

// For a variable that the block names, and that clang does not capture.
static void redeclare(struct Lowering *l, struct Node *variable,
                      bool is_constant) {
  EACH(known, l->function->redeclared_nodes) {
    if (*known == variable)
      return;
  }
  APPEND(l->function->redeclared_nodes, variable);
  if (is_constant)
    redeclare_all_in(l, initializer_of(variable));
  const char *declared = declare(l, node_type(variable), variable->name);
  APPEND(l->function->redeclared,
         is_constant
             ? format("%s%s = %s;",
                      comment_once(l, _("A constant is written into the code. "
                                        "The articles show it as a capture.")),
                      declared, note_on(l, variable)->initial)
             : commented(format("%s;", declared),
                         _("only its type is used, so it is not captured")));
}

void redeclare_constants(struct Lowering *l) {
  if (l->function->literal)
    EACH(capture, l->function->literal->captures) {
      if (capture->how == CAPTURE_FOLDED)
        redeclare(l, capture->variable->node, true);
    }
}

const char *access_to(struct Lowering *l, struct Node *variable) {
  const struct CapturedVariable *capture = capture_of(l, variable);
  const char *name = variable->name, *field = field_for(variable);
  if (capture && capture->how == CAPTURE_BYREF)
    return format("__cself->%s->__forwarding->%s", field, name);
  if (capture)
    return format(capture->how == CAPTURE_BY_COPY ? "__cself->%s"
                                                  : "(*__cself->%s)",
                  field);
  if (is_from_outside(l, variable))
    redeclare(l, variable, false);
  else if (has_byref_struct(l, variable))
    return format("%s.__forwarding->%s", name, name);
  return name;
}

// A block's function is written out before the declaration that it was in.
static void declare_ahead(struct Lowering *l, const struct Node *use,
                          struct Node *named) {
  bool comes_later = function_around(named)
                         ? is_within(use, named)
                         : name_token(l, named) >= l->first_token;
  if (!comes_later || note_on(l, named)->is_declared_ahead ||
      node_flag(named, "isImplicit"))
    return;
  note_on(l, named)->is_declared_ahead = true;
  APPEND(l->definitions, commented(format("%s;", prototype_of(l, named)),
                                   _("for the block below")));
}

void lower_name(struct Lowering *l, struct Node *node) {
  struct Node *named = node->declaration;
  if (is_automatic(named)) {
    const char *access = access_to(l, named);
    if (!same(access, named->name))
      rewrite(l, node, "%s", access);
  } else if (named && l->function->literal && is_in_source(named) &&
             named->kind != EnumConstantDecl &&
             !is_within(named, l->function->node)) {
    declare_ahead(l, node, named);
  }
}

void lower_ivar(struct Lowering *l, struct Node *node) {
  if (!node_flag(node, "isFreeIvar")) {
    lower_parts(l, node);
  } else if (l->function->literal) {
    size_t name = span_of(l, node).end - 1;
    replace(&l->tokens, (struct Span){name, name + 1},
            format("__cself->self->%s", node->declaration->name));
  }
}
