// Fix. A machine prints a roll of numbered tickets, one block for each. Asked
// for three tickets starting from 0, it gives
//
//   2 2 2
//
// and valgrind reports no error. It goes wrong only under MRC.

#include <Block.h>

enum { MOST_TICKETS = 8 };

typedef int (^Ticket)(void);

// `hand_out` borrows all the tickets at once, and releases none of them.
// `count` is from 0 to MOST_TICKETS, and `first + count` fits an int.
void print_roll(int first, int count,
                void (*hand_out)(const Ticket tickets[], int count)) {
  Ticket tickets[MOST_TICKETS];
  for (int i = 0; i < count; i++) {
    // The literal has one place in the frame, which each turn of the loop
    // reuses. A copy has a place of its own.
    tickets[i] = Block_copy(^{
      return first + i;
    });
  }
  hand_out(tickets, count);
  // One release for each copy, after the last use.
  for (int i = 0; i < count; i++)
    Block_release(tickets[i]);
}
