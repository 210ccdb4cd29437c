# fails: reads out each reminder later
# says: costs one reminder at most
s/^  if (count < MOST_CHORES)/  if (count == MOST_CHORES)\n    for (; count; chores[count] = NULL)\n      Block_release(chores[--count]);\n&/
