// Fix. Reminders are set now and printed later. Each block is copied when it is
// stored and released after it is called, just as lesson 5 asks. Yet in both
// modes, printing them crashes.

#include <Block.h>
#include <stdio.h>

typedef void (^Chore)(void);

enum { MOST_CHORES = 8 };
static Chore chores[MOST_CHORES];
static int count;

// TODO 1: Make each postponed chore survive until read_reminders calls it.

static void repeat(int times, __attribute__((noescape)) Chore chore) {
  for (int i = 0; i < times; i++)
    chore();
}

static void postpone(__attribute__((noescape)) Chore chore) {
  if (count < MOST_CHORES)
    chores[count++] = Block_copy(chore);
}

// `tree` stays as it is until it is read out. If MOST_CHORES are waiting, a
// reminder may be lost.
void set_reminder(const char *tree, int day) {
  repeat(2, ^{
    printf("Noted: the %s.\n", tree);
  });
  postpone(^{
    printf("Water the %s on day %d.\n", tree, day);
  });
}

void read_reminders(void) {
  for (int i = 0; i < count; i++) {
    chores[i]();
    Block_release(chores[i]);
    chores[i] = NULL;
  }
  count = 0;
}
