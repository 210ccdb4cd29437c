// The small user interface that this lesson's fix exercises are part of. The
// grader supplies the classes and functions, and records what is freed. It all
// happens on one thread.

#ifndef SCREEN_H
#define SCREEN_H

#include <Block_object.h>

typedef void (^Action)(void);

// Each object owns the objects and blocks in its fields, and its dealloc
// function releases them.
struct Screen {
  struct Object header;
  const char *title;
  id button;
  Action on_refresh; // called only while the screen has an owner
};

struct Button {
  struct Object header;
  Action on_tap;
};

extern const struct Class ScreenClass;
extern const struct Class ButtonClass;

// Each fix exercise defines this. The caller owns the new screen.
id open_screen(const char *title) OBJECT_RETURNS_OWNED;

// Neither of these keeps the screen, or releases it.
void draw(id screen);
void save(id screen);

// The display removes the screen and releases it, which may free the screen.
void dismiss(id screen);

// Copies the action into a queue, which later calls it once and releases it.
void run_later(Action action);

#endif
