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
  // A stack block has no count, so after a retain it still ends with its frame.
  // Copy first and release second: the two may be the same block.
  Handler old = FIELDS(Button, button)->handler;
  FIELDS(Button, button)->handler = Block_copy(handler);
  Block_release(old);
}
