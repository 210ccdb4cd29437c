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
  // TODO 1: Give each ticket its own number, and do not leak memory.
  for (int i = 0; i < count; i++) {
    tickets[i] = ^{
      return first + i;
    };
  }
  hand_out(tickets, count);
}
