# fails: reads out each reminder later
# says: Is the whole name printed
s/^  postpone(^{/  struct { char text[256]; } name;\n  snprintf(name.text, sizeof name.text, "%s", tree);\n&/
s/tree, day);/name.text, day);/
