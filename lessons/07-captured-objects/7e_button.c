// Fix. A button keeps a block, to call when it is pressed. Its setter was
// adapted from a correct setter for ordinary objects. It works if the button is
// pressed immediately, or if the handler captures nothing. Other presses crash.
// It goes wrong only under MRC.

#include <Block_object.h>

typedef void (^Handler)(void);

struct Button {
  struct Object header;
  Handler handler;
};

static void button_dealloc(void *object) {
  struct Button *button = object;
  object_release(button->handler);
  button->handler = NULL;
}

const struct Class ButtonClass = {"Button", &NSObject, sizeof(struct Button),
                                  button_dealloc};

// `handler` may be any block, even the one that the button has now, or NULL.
// No dealloc function uses the button during this call. Lesson 8 has that case.
void set_handler(id button, Handler handler) {
  // TODO 1: Make the handler last for as long as the button holds it.
  Handler old = FIELDS(Button, button)->handler;
  FIELDS(Button, button)->handler = object_retain(handler);
  object_release(old);
}
