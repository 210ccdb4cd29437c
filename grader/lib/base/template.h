// Fills in a template file. The tags are a small part of Mustache's:
//
//   {{name}}               a value, escaped for HTML; {{.}} is the current item
//   {{`name}}              the same, with <code> for what is between backticks
//   {{&name}}              a value as it is, for a file that is not markup
//   {{_Some words.}}       their translation, in which {name} and {`name} are
//                          values; it is on one line
//   {{#name}}…{{/name}}    for each item of a list, or once for any other value
//                          but false, 0, "" and a missing one
//   {{#name=1}}…{{/name}}  once, if the value is written like that
//   {{^name}}…{{/name}}    once, wherever # would give nothing
//   {{>file}}              another template, from the same folder
//   {{! a comment }}
//
// A name is looked for in the current item, and then in those around it. A line
// that has only a tag of the last five kinds leaves no empty line.

#ifndef TEMPLATE_H
#define TEMPLATE_H

#include "base/json.h"

// Dies, naming the file, if a section is not closed or a value is missing.
char *fill_template(const char *path, const Json *values);

// These set one of a template's values. NULL becomes "".
void set_text(Json *values, const char *name, const char *text);
void set_number(Json *values, const char *name, double number);
void set_flag(Json *values, const char *name, bool flag);

// Adds an empty item to the list of this name, which it makes if need be.
Json *add_item(Json *values, const char *name);

#endif
