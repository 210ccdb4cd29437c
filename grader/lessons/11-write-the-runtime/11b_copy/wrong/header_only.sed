# fails: copies a stack block to the heap
# says: outside the memory
s/heap_allocate(block->descriptor->size)/heap_allocate(sizeof *copy)/
