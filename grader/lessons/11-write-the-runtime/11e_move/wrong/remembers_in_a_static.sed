# A destroy helper may dispose of another variable.
# fails: uses memory soundly
/^static void byref_release/,/^}/s/struct Block_byref \*current =/static struct Block_byref *current;\n  current =/
