// Loading classes. Each file's constructor hands us its tables.
//
// Files load in any order, so a class waits until its superclass has come, and
// a category until its class has. Nothing here allocates: a class lives as long
// as the program, and a leak checker should have nothing to say of it.

#include "class.h"

#include <Block_arc.h>
#include <stdio.h>
#include <string.h>

enum { MOST_CLASSES = 256, MOST_WAITING = 256 };

static struct objc_class classes[MOST_CLASSES], metaclasses[MOST_CLASSES];
static size_t class_count;

static struct Waiting {
  enum { CLASS, CATEGORY, LITERALS } kind;
  void *table;
} waiting[MOST_WAITING];
static size_t waiting_count;

// +load methods, which run when a file's literals and categories are ready.
static struct Load {
  Class type;
  IMP function;
} loads[MOST_WAITING];
static size_t loads_due;

unsigned load_count;

// Every message to a class asks, so the search starts where it last ended.
Class objc_lookup_class(const char *name) {
  static uint8_t last_found[251];
  uint8_t *start = &last_found[(uintptr_t)name % sizeof last_found];
  for (size_t tried = 0, i = *start; tried < class_count;
       tried++, i = (i + 1) % class_count)
    if (*classes[i].type.name == *name && !strcmp(classes[i].type.name, name)) {
      *start = (uint8_t)i;
      return &classes[i];
    }
  return NULL;
}

// A category's message to super asks for these, to read their `superclass`.
struct class_table *objc_get_class(const char *name) {
  return objc_lookup_class(name)->table;
}

struct class_table *objc_get_meta_class(const char *name) {
  return objc_get_class(name)->metaclass;
}

static void note_load(Class type, struct method_list *class_methods) {
  IMP function = own_method(class_methods, "load");
  if (function && loads_due < MOST_WAITING)
    loads[loads_due++] = (struct Load){type, function};
}

// Puts a class's ivars after those of its superclass, and returns its size.
static size_t place_ivars(struct class_table *table, size_t start) {
  int32_t count = table->ivars ? table->ivars->count : 0;
  // clang may pack the first ones into what it takes for the superclass's
  // padding. It cannot see ivars that are declared in another file.
  if (count && table->ivars->ivars[0].offset < 0)
    start += sizeof(void *);
  for (int32_t i = 0; i < count; i++)
    *table->ivar_offsets[i] = table->ivars->ivars[i].offset += (int32_t)start;
  return start + (size_t)-table->size;
}

// The ledger knows three kinds of instance, by the first ivar.
static const struct Class *kind_of(const struct class_table *table,
                                   Class superclass) {
  const char *first = table->ivars ? table->ivars->ivars[0].type : "";
  return strstr(first, "{ledger_list=")   ? &ledger_list_class
         : strstr(first, "{ledger_text=") ? &ledger_text_class
         : superclass                     ? superclass->type.superclass
                                          : &ledger_instance_class;
}

static bool link_class(struct class_table *table) {
  Class super = table->super_name ? objc_lookup_class(table->super_name) : NULL;
  if (table->super_name && !super)
    return false;
  if (class_count == MOST_CLASSES)
    stop_for_misuse("limit.classes\t%d", MOST_CLASSES);
  if (objc_lookup_class(table->name))
    stop_for_misuse("class-twice\t%.80s", table->name);
  Class type = &classes[class_count], meta = &metaclasses[class_count++];
  // A root class's ivars start with the header, if it has declared one.
  bool is_small = -table->size < (long)sizeof(struct Object);
  size_t start = super ? super->type.size : is_small * sizeof(struct Object);
  *type = (struct objc_class){.header.isa = &meta->type,
                              .type = {table->name, kind_of(table, super),
                                       place_ivars(table, start), deallocate},
                              .superclass = super,
                              .table = table};
  Class super_meta = super ? class_with_type(super->header.isa) : NULL;
  *meta = (struct objc_class){
      .header.isa = super ? super_meta->header.isa : &meta->type,
      .type = {.name = table->name, .dealloc = deallocate},
      .superclass = super ? super_meta : type,
      .described = type,
      .table = table->metaclass};
  table->superclass = type->superclass;
  table->metaclass->superclass = meta->superclass;
  note_load(type, table->metaclass->methods);
  return true;
}

// A category's lists go in front, so its methods replace the class's.
#define PREPEND(list, first)                                                   \
  ((first) ? (void)((first)->next = (list), (list) = (first)) : (void)0)

static bool attach_category(struct category_table *category) {
  Class type = objc_lookup_class(category->class_name);
  if (!type)
    return false;
  note_load(type, category->class_methods);
  for (int32_t i = 0; category->methods && i < category->methods->count; i++)
    note_replaced_method(category->methods->methods[i].selector.name);
  PREPEND(type->table->methods, category->methods);
  PREPEND(type->table->metaclass->methods, category->class_methods);
  PREPEND(type->table->protocols, category->protocols);
  return true;
}

// A literal has its text where an object has its flags. It has room for both.
static bool make_strings(const struct literal_list *list) {
  Class type = objc_lookup_class(list->class_name);
  for (size_t i = 0; type && list->literals[i]; i++) {
    struct {
      struct Object header;
      const char *text;
    } string = {{.isa = &type->type}, list->literals[i]->text};
    memcpy(list->literals[i], &string, sizeof string);
  }
  return type;
}

static bool settle(struct Waiting next) {
  return next.kind == CLASS      ? link_class(next.table)
         : next.kind == CATEGORY ? attach_category(next.table)
                                 : make_strings(next.table);
}

static void add_waiting(struct Waiting next) {
  if (waiting_count == MOST_WAITING)
    stop_for_misuse("limit.categories\t%d", MOST_WAITING);
  waiting[waiting_count++] = next;
}

Class subclass_new(Class superclass, const char *name) {
  enum { MOST_MADE = 32, LONGEST_NAME = 128 };
  static struct class_table tables[MOST_MADE], metatables[MOST_MADE];
  static char names[MOST_MADE][LONGEST_NAME];
  static size_t count;
  if (count == MOST_MADE)
    stop_for_misuse("limit.observed\t%d", MOST_MADE);
  snprintf(names[count], sizeof *names, "%s", name);
  tables[count] = (struct class_table){.metaclass = &metatables[count],
                                       .super_name = superclass->type.name,
                                       .name = names[count]};
  link_class(&tables[count++]);
  return &classes[class_count - 1];
}

static void call_load_methods(void) {
  static const struct objc_selector load = {.name = "load"};
  void *pool = objc_autoreleasePoolPush();
  for (size_t i = 0; i < loads_due; i++)
    ((void (*)(Class, SEL))loads[i].function)(loads[i].type, &load);
  loads_due = 0;
  objc_autoreleasePoolPop(pool);
}

void __objc_exec_class(const struct module *module) {
  add_selectors(module->symbols);
  void **next = module->symbols->definitions;
  for (int i = 0; i < module->symbols->class_count; i++)
    add_waiting((struct Waiting){CLASS, *next++});
  // clang lists a file's protocols in a last category, of no real class.
  for (int i = 0; i < module->symbols->category_count; i++, next++)
    if (strncmp(((struct category_table *)*next)->class_name, "__ObjC_", 7) !=
        0)
      add_waiting((struct Waiting){CATEGORY, *next});
    else
      make_protocol_objects(((struct category_table *)*next)->protocols);
  for (struct literal_list **list = *next; list && *list; list++)
    add_waiting((struct Waiting){LITERALS, *list});

  for (size_t before = 0; before != waiting_count;) {
    before = waiting_count;
    waiting_count = 0;
    for (size_t i = 0; i < before; i++)
      if (!settle(waiting[i]))
        waiting[waiting_count++] = waiting[i];
  }
  load_count++;
  call_load_methods();
}
