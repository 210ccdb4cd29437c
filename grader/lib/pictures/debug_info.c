// Reads a program's functions, lines, variables and symbols, with libdw.

#include "pictures/debug_info.h"

#include "base/files.h"
#include "base/translate.h"

#include <dwarf.h>
#include <fcntl.h>
#include <gelf.h>
#include <stdlib.h>
#include <string.h>

static bool find_source(const struct DebugInfo *info, const char *path,
                        size_t *index) {
  if (!path || !is_file(path))
    return false;
  path = absolute_path(path);
  for (*index = 0; *index < info->sources.count; ++*index)
    if (same(absolute_path(info->sources.items[*index]), path))
      return true;
  return false;
}

static void read_lines(struct Function *function, Dwarf_Die unit) {
  Dwarf_Lines *table = NULL;
  size_t count = 0;
  dwarf_getsrclines(&unit, &table, &count);
  bool ready = false;
  for (size_t i = 0; i < count; i++) {
    Dwarf_Line *row = dwarf_onesrcline(table, i);
    struct Line line = {0};
    bool ends_prologue = false;
    bool ends_table = false;
    dwarf_lineaddr(row, &line.address);
    dwarf_lineno(row, &line.number);
    dwarf_lineprologueend(row, &ends_prologue);
    dwarf_lineendsequence(row, &ends_table);
    if (ends_table || line.address < function->start ||
        line.address >= function->end)
      continue;
    ready |= ends_prologue;
    if (ready && line.number)
      APPEND(function->lines, line);
  }
}

Address first_code_from(const struct Function *function, int number) {
  EACH(line, function->lines) {
    if (line->number == number)
      return line->address;
  }
  EACH(line, function->lines) {
    if (line->number > number)
      return line->address;
  }
  return function->end;
}

static size_t read_location(Dwarf_Die entry, unsigned attribute,
                            Dwarf_Op **steps) {
  Dwarf_Attribute found;
  size_t count = 0;
  return dwarf_attr(&entry, attribute, &found) &&
                 dwarf_getlocation(&found, steps, &count) == 0
             ? count
             : 0;
}

static bool counts_from_sp(const struct Function *function, Dwarf_Op step) {
  Dwarf_Op *base = NULL;
  if (step.atom != DW_OP_fbreg)
    return step.atom == DW_OP_breg0 + DWARF_SP;
  return read_location(function->entry, DW_AT_frame_base, &base) &&
         base->atom == DW_OP_reg0 + DWARF_SP;
}

static void read_variable(struct DebugInfo *info, struct Function *function,
                          Dwarf_Die scope, Dwarf_Die entry) {
  Dwarf_Op *steps = NULL;
  size_t count = read_location(entry, DW_AT_location, &steps);
  size_t source = function ? function->source : 0;
  // A method's self is declared in no file.
  if (!count || !name_of(entry) || starts_with(name_of(entry), "__vla_expr") ||
      !(same(name_of(entry), "self") ||
        find_source(info, dwarf_decl_file(&entry), &source)))
    return;
  struct Variable variable = {.name = name_of(entry),
                              .type = type_of(entry),
                              .offset = steps[0].number,
                              .scope = scope,
                              .source = source,
                              .entry = entry};
  if (steps[0].atom == DW_OP_addr) {
    APPEND(info->statics, variable);
    return;
  }
  // A __block variable is found by "add, follow __forwarding, add". Any other
  // long way round leads to a capture, which is drawn inside its block.
  if (function && count == 4 && steps[1].atom == DW_OP_plus_uconst)
    variable.byref_offset = steps[3].number;
  else if (count > 1 || !function)
    return;
  // A frame with a variable-length array may count from a third register.
  if (steps[0].atom != DW_OP_fbreg && steps[0].atom != DW_OP_breg0 + DWARF_SP)
    return;
  if (same(variable.name, ".block_descriptor"))
    variable.name = "__cself";
  variable.from_sp = counts_from_sp(function, steps[0]);
  if (tag_of(entry) == DW_TAG_variable)
    variable.declared_at =
        first_code_from(function, (int)number_of(entry, DW_AT_decl_line));
  APPEND(function->variables, variable);
}

static void read_function(struct DebugInfo *info, Dwarf_Die unit,
                          Dwarf_Die entry);

static void read_scope(struct DebugInfo *info, struct Function *function,
                       Dwarf_Die scope) {
  EACH_CHILD(entry, scope) {
    int tag = tag_of(entry);
    if (tag == DW_TAG_variable || tag == DW_TAG_formal_parameter)
      read_variable(info, function, scope, entry);
    else if (tag == DW_TAG_lexical_block)
      read_scope(info, function, entry);
    else if (tag == DW_TAG_subprogram)
      read_function(info, scope, entry);
    else if (tag == DW_TAG_structure_type && size_of(entry))
      APPEND(info->structs, entry);
  }
}

static void read_function(struct DebugInfo *info, Dwarf_Die unit,
                          Dwarf_Die entry) {
  struct Function function = {.name = name_of(entry),
                              .line = (int)number_of(entry, DW_AT_decl_line),
                              .entry = entry};
  // The helpers that clang writes have no line. Its accessors have one.
  if (!function.name || !function.line ||
      (dwarf_hasattr(&entry, DW_AT_artificial) &&
       contains(function.name, "[")) ||
      !find_source(info, dwarf_decl_file(&entry), &function.source) ||
      dwarf_lowpc(&entry, &function.start) ||
      dwarf_highpc(&entry, &function.end))
    return;
  read_lines(&function, unit);
  function.is_block = contains(function.name, "_block_invoke");
  // A block's first place comes before it has stored its parameters.
  if (function.is_block && function.lines.count > 1 &&
      function.lines.items[0].number == function.line)
    function.lines.items++, function.lines.count--;
  read_scope(info, &function, entry);
  APPEND(info->functions, function);
}

static int by_name(const void *a, const void *b) {
  return strcmp(((const struct Symbol *)a)->name,
                ((const struct Symbol *)b)->name);
}

static void read_symbols(struct DebugInfo *info, Elf *elf) {
  for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
    GElf_Shdr header;
    if (!gelf_getshdr(section, &header) || header.sh_type != SHT_SYMTAB)
      continue;
    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(elf_getdata(section, NULL), i, &symbol); i++)
      if (symbol.st_value && symbol.st_size)
        APPEND(info->symbols,
               (struct Symbol){elf_strptr(elf, header.sh_link, symbol.st_name),
                               symbol.st_value, symbol.st_size});
  }
  if (info->symbols.count)
    qsort(info->symbols.items, info->symbols.count, sizeof(struct Symbol),
          by_name);
}

struct DebugInfo *read_debug_info(const char *executable, Strings sources) {
  Dwarf *dwarf =
      dwarf_begin(open(executable, O_RDONLY | O_CLOEXEC), DWARF_C_READ);
  if (!dwarf)
    die(_("Cannot read %s: %s."), executable, dwarf_errmsg(-1));
  struct DebugInfo *info = allocate(sizeof *info);
  info->sources = sources;
  read_symbols(info, dwarf_getelf(dwarf));
  info->has_foundation = address_of(info, "NSLog");
  Dwarf_Die unit;
  for (Dwarf_CU *next = NULL;
       dwarf_get_units(dwarf, next, &next, NULL, NULL, &unit, NULL) == 0;)
    read_scope(info, NULL, unit);
  return info;
}

const struct Function *function_at(const struct DebugInfo *info, Address pc) {
  EACH(function, info->functions) {
    if (pc >= function->start && pc < function->end)
      return function;
  }
  return NULL;
}

const struct Symbol *symbol_at(const struct DebugInfo *info, Address address) {
  EACH(symbol, info->symbols) {
    if (address - symbol->address < symbol->size)
      return symbol;
  }
  return NULL;
}

Address address_of(const struct DebugInfo *info, const char *symbol) {
  const struct Symbol *found =
      bsearch(&(struct Symbol){.name = symbol}, info->symbols.items,
              info->symbols.count, sizeof *found, by_name);
  return found ? found->address : 0;
}

Type struct_named(const struct DebugInfo *info, const char *name) {
  EACH(type, info->structs) {
    if (same(name_of(*type), name))
      return *type;
  }
  return (Type){0};
}

Type first_pointee(const struct Function *function) {
  EACH_CHILD(entry, function->entry) {
    if (tag_of(entry) == DW_TAG_formal_parameter)
      return type_of(type_of(entry));
  }
  return (Type){0};
}

Dwarf_Die innermost_scope(Dwarf_Die scope, Address pc) {
  EACH_CHILD(inner, scope) {
    if (tag_of(inner) == DW_TAG_lexical_block && dwarf_haspc(&inner, pc) > 0)
      return innermost_scope(inner, pc);
  }
  return scope;
}
