# In a short, a large size may be negative, and that ends the loop.
# fails: reports the progress so far
# says: has returned too soon
s/^  int size;/  short size;/
