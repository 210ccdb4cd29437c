// Makes a table of a fixed size run out, if an answer keeps its state in one.
//
// The driver adds one thing after another, and keeps them all alive:
//
//   for (watch_tables(NULL); wants_another();)
//     kept[count++] = make_ticket(random_between(1, 999999));
//   promise_no_fixed_table("Any number of tickets can be alive at once.");
//
// Memory is filling up if additions change bytes of it that no earlier one did.
// A buffer or a counter has the same bytes changed each time. The additions go
// on until nothing is filling up, or until MOST_ADDITIONS.
//
// What is still filling up then is taken for a table, however large it is. What
// stopped sooner may be a log, or an array that has grown. So afterwards the
// driver must use an earlier thing and a later one, to see if a place was
// reused or refused. The count may differ from the twin's: keep it out of calls
// and promises. Give each thing a value of its own that is not 0.

#ifndef TABLES_H
#define TABLES_H

#include <stdbool.h>

// Many more would use up the time of a right answer that has a long log.
enum { FEWEST_ADDITIONS = 20, MOST_ADDITIONS = 4200 };

// Watches the answer's static and thread-local data, and `object`, which may be
// NULL, and the memory from malloc that they lead to.
#define watch_tables(object)                                                   \
  watch_tables_before(answer_data_end, answer_bss_end, object)
void watch_tables_before(const char *data_end, const char *bss_end,
                         const void *object);

bool wants_another(void);

// Such memory may yet grow, which only further additions can show.
bool is_heap_filling(void);

// For a driver that cannot add so many. It takes back what the additions wrote
// in whatever is still filling up, which then no longer counts as a table. A
// log can bear that and a pool cannot, so go on to use the latest thing in
// every way. Tell the learner of it in a call.
void wipe_filling_tables(void);

// Ends the watch. `sentence` is a literal, as for promise().
void promise_no_fixed_table(const char *sentence);

// The driver is linked straight after the answer, so its sections start where
// the answer's end. A write past the answer's last table lands in the gap.
#define GAP_AFTER_ANSWER 256
#define AS_TEXT(number) #number
#define GAP_OF(size) ".zero " AS_TEXT(size) "\n"
__asm__(".pushsection .data\nanswer_data_end:\n.popsection\n"
        ".pushsection .bss\nanswer_bss_end:\n" GAP_OF(
            GAP_AFTER_ANSWER) ".popsection");
extern __attribute__((visibility("hidden"))) const char answer_data_end[],
    answer_bss_end[];

#endif
